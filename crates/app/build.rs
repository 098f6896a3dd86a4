//! Compiles the message catalogue in `text/en` into Rust, so that a missing message or argument
//! is a compile error and the page carries no Fluent interpreter.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const CATALOGUE: &str = "text/en";

/// The Rust type of each of a message's variables.
type Variables<'a> = BTreeMap<&'a str, &'static str>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let mut files =
        fs::read_dir(CATALOGUE)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    let mut code = String::new();
    for file in files {
        code += &compile_file(&file).with_context(|| file.display().to_string())?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

fn compile_file(file: &Path) -> Result<String> {
    let source = fs::read_to_string(file)?;
    let resource = fluent_syntax::parser::parse_runtime(source.as_str())
        .map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let compile = |entry: &Entry<&str>| match entry {
        Entry::Message(message) if message.attributes.is_empty() => {
            let pattern = message.value.as_ref().context("a message has no text")?;
            compile_message(&message.id.name.replace('-', "_"), pattern)
                .with_context(|| message.id.name.to_owned())
        }
        other => bail!("only plain messages are supported, found {other:?}"),
    };
    resource.body.iter().map(compile).collect()
}

/// A message without variables is a constant. One with variables is a struct with a field for each.
fn compile_message(name: &str, pattern: &Pattern<&str>) -> Result<String> {
    if let Some(text) = pattern.elements.iter().map(fixed_text).collect::<Option<String>>() {
        return Ok(format!("pub const {name}: &str = {text:?};\n"));
    }
    let mut variables = Variables::new();
    let words = compile_pattern(pattern, &mut variables)?;
    let fields: String =
        variables.iter().map(|(name, kind)| format!("pub {name}: &'a dyn {kind}, ")).collect();
    Ok(format!(
        "pub struct {name}<'a> {{ {fields} }}\n\
         impl {name}<'_> {{ pub fn words(self) -> String {{ {words} }} }}\n"
    ))
}

fn fixed_text<'a>(element: &PatternElement<&'a str>) -> Option<&'a str> {
    match element {
        PatternElement::TextElement { value }
        | PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::StringLiteral { value }),
        } => Some(value),
        PatternElement::Placeable { .. } => None,
    }
}

/// An expression that gives the pattern's words.
fn compile_pattern<'a>(
    pattern: &Pattern<&'a str>,
    variables: &mut Variables<'a>,
) -> Result<String> {
    let (mut template, mut arguments) = (String::new(), String::new());
    for element in &pattern.elements {
        match (fixed_text(element), element) {
            (Some(text), _) => template += text,
            (None, PatternElement::Placeable { expression }) => {
                template.push('\0');
                write!(arguments, "{}, ", compile_expression(expression, variables)?)?;
            }
            (None, other) => bail!("expected text, found {other:?}"),
        }
    }
    Ok(format!("fill({template:?}, &[{arguments}])"))
}

fn compile_expression<'a>(
    expression: &Expression<&'a str>,
    variables: &mut Variables<'a>,
) -> Result<String> {
    match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            variables.entry(id.name).or_insert("Display");
            Ok(format!("self.{}", id.name))
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            variables.insert(id.name, "Quantity");
            let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|it| it.default);
            let mut arms = String::new();
            for variant in others.into_iter().chain(default) {
                let words = compile_pattern(&variant.value, variables)?;
                write!(arms, "{} => {words}, ", match_arm(variant)?)?;
            }
            Ok(format!("&match self.{}.whole() {{ {arms} }}", id.name))
        }
        other => bail!("expected a variable or a choice by number, found {other:?}"),
    }
}

/// English has one plural rule: `one` is exactly 1.
fn match_arm(variant: &Variant<&str>) -> Result<String> {
    Ok(match variant.key {
        _ if variant.default => "_".into(),
        VariantKey::NumberLiteral { value } => format!("Some({value})"),
        VariantKey::Identifier { name: "one" } => "Some(1)".into(),
        VariantKey::Identifier { name } => bail!("English has no plural form called {name}"),
    })
}
