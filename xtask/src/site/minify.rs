//! Shrinks the page, with the styles and the script inside it, and the scripts beside it.

use std::path::Path;

use anyhow::{Result, ensure};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{CompressOptions, MangleOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;
use xshell::Shell;

use super::SCRIPT;

pub fn files(sh: &Shell, site: &Path) -> Result<()> {
    let page = site.join("index.html");
    // The server finds its places in the page by their tags.
    let options = minify_html::Cfg {
        keep_closing_tags: true,
        keep_html_and_head_opening_tags: true,
        minify_css: true,
        minify_js: true,
        ..Default::default()
    };
    sh.write_file(&page, minify_html::minify(&sh.read_binary_file(&page)?, &options))?;

    for (name, kind) in [(SCRIPT, SourceType::mjs()), ("sw.js", SourceType::cjs())] {
        let file = site.join(name);
        sh.write_file(&file, script(&sh.read_file(&file)?, kind)?)?;
    }
    Ok(())
}

fn script(source: &str, kind: SourceType) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, kind).parse();
    ensure!(parsed.errors.is_empty(), "cannot parse a script to minify it: {:?}", parsed.errors);
    let options = MinifierOptions {
        mangle: Some(MangleOptions { top_level: kind.is_module(), ..Default::default() }),
        compress: Some(CompressOptions::safest()),
    };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(minified.scoping).build(&parsed.program).code)
}
