use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::JsValue;
use web_sys::CssStyleSheet;

/// Adds to the page's styles. A strict content security policy would refuse a `<style>` element.
pub fn add(css: &str) -> Result<(), JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(css)?;
    document().set_adopted_style_sheets(&Array::of1(&sheet));
    Ok(())
}
