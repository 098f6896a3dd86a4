//! Styles that arrive with a part of the page.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::CssStyleSheet;

thread_local! {
    static ADDED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Adds to the page's styles, once. A strict content security policy would refuse a `<style>` element.
pub fn add(css: &'static str) -> Result<(), JsValue> {
    if css.is_empty() || ADDED.with_borrow(|added| added.contains(&css)) {
        return Ok(());
    }
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(css)?;
    let sheets = js_sys::Array::from(&document().adopted_style_sheets());
    sheets.push(&sheet);
    document().set_adopted_style_sheets(&sheets);
    ADDED.with_borrow_mut(|added| added.push(css));
    Ok(())
}
