//! What `web/main.js` offers as `fallIn`. `files::volume` declares the part that holds files.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = fallIn)]
extern "C" {
    /// Without a query or a `#`.
    pub fn address() -> String;
    /// The value in the address's query, which is empty for a bare name.
    pub fn option(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = keepProfile)]
    pub fn keep_profile(name: &str);
    #[wasm_bindgen(js_name = isMac)]
    pub fn is_mac() -> bool;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = setIcon)]
    pub fn set_icon(rgba: &[u8], side: u32);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);
    /// The width and the height, in CSS pixels.
    #[wasm_bindgen(js_name = canvasSize)]
    pub fn canvas_size() -> Vec<u32>;
    /// The game's pixels to one CSS pixel of the page.
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f32;
    pub fn ready();
    pub fn crashed(message: &str);

    /// `wake` is called whenever there is a new event.
    #[wasm_bindgen(js_name = onEvent)]
    pub fn on_event(wake: JsValue);
    /// Each in JSON.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> Vec<String>;
    /// What is on screen, in JSON.
    #[wasm_bindgen(js_name = setOutline)]
    pub fn set_outline(json: &str);

    /// If the browser refuses, the page shows the text with a button of its own.
    pub fn copy(text: &str);
    /// The clipboard's text, or a warning, comes later as an event.
    pub fn paste();
    pub fn download(name: &str, bytes: &[u8]);
    /// `then` gets the path of what has been uploaded, or nothing.
    pub fn upload(is_folder: bool, then: JsValue);

    pub fn after(milliseconds: u32, then: JsValue);
    /// `then` gets the answer, or nothing if the worker fails or is stopped. Returns the worker's number.
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker(name: &str, request: &str, report: JsValue, then: JsValue) -> u32;
    #[wasm_bindgen(js_name = stopWorker)]
    pub fn stop_worker(number: u32);

    #[wasm_bindgen(js_name = hasSound)]
    pub fn has_sound(sound: u8) -> bool;
    #[wasm_bindgen(js_name = addSound)]
    pub fn add_sound(sound: u8, samples: &[f32], rate: u32);
    /// A gain of 0 stops it.
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(sound: u8, gain: f32, repeats: bool);

    #[wasm_bindgen(js_name = addToTrace)]
    pub fn add_to_trace(lines: &str);
    #[wasm_bindgen(js_name = setControls)]
    pub fn set_controls(json: &str);
}
