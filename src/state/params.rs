use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::UrlSearchParams;

use crate::browser::storage;

/// Named values as a query string holds them. The address and the saved settings are both such lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn of_page() -> Self {
        Self::parse(&window().location().search().unwrap_or_default())
    }

    pub fn stored(key: &str) -> Self {
        Self::parse(&storage::get(key).unwrap_or_default())
    }

    pub fn parse(query: &str) -> Self {
        let text = |pair: &js_sys::Array, index| pair.get(index).as_string().unwrap_or_default();
        let pairs = UrlSearchParams::new_with_str(query)
            .into_iter()
            .flat_map(|params| params.entries())
            .flatten();
        Self(
            pairs
                .map(JsCast::unchecked_into)
                .map(|pair| (text(&pair, 0), text(&pair, 1)))
                .collect(),
        )
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.trim().parse().ok()
    }

    /// Every value of a repeatable name, but for empty ones.
    pub fn all(&self, name: &str) -> Vec<String> {
        self.0
            .iter()
            .filter(|(key, value)| key == name && !value.is_empty())
            .map(|(_, value)| value.clone())
            .collect()
    }

    /// Gives a name this one value, or none if it is empty.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|(key, _)| key != name);
        if !value.is_empty() {
            self.add(name, value);
        }
    }

    pub fn set_all(&mut self, name: &str, values: &[String]) {
        self.set(name, "");
        values.iter().for_each(|value| self.add(name, value));
    }

    pub fn add(&mut self, name: &str, value: &str) {
        self.0.push((name.into(), value.into()));
    }

    /// Adds or removes one value of a repeatable name.
    pub fn toggle(&mut self, name: &str, value: &str, present: bool) {
        self.0.retain(|pair| pair.0 != name || pair.1 != value);
        if present {
            self.add(name, value);
        }
    }

    /// The query string, with its `?`.
    pub fn to_query(&self) -> String {
        let mut query = String::from("?");
        for (name, value) in &self.0 {
            let escape = |text| String::from(js_sys::encode_uri_component(text));
            query += if query.len() > 1 { "&" } else { "" };
            query += &if value.is_empty() {
                escape(name)
            } else {
                format!("{}={}", escape(name), escape(value))
            };
        }
        query
    }
}
