//! Jobs without threads. A request goes to a Web Worker, and other work is done between two frames.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::page;
use crate::game::platform::files::Choice;
use crate::game::platform::tasks::{Crashed, Reply};
use crate::requests::{Request, answer_json};

/// A busy worker reads no messages, so dropping this ends the job's worker, if it has one.
pub struct Handle(Option<u32>);

impl Drop for Handle {
    fn drop(&mut self) {
        self.0.into_iter().for_each(page::stop_worker);
    }
}

pub fn start<T: 'static>(reply: Reply<T>, work: impl FnOnce(Arc<AtomicBool>) -> T + 'static) -> Handle {
    page::after(0, Closure::once_into_js(move || reply.finish(Ok(work(reply.cancel_flag())))));
    Handle(None)
}

pub fn request<R: Request, T: 'static>(
    reply: Reply<T>,
    request: R,
    then: impl FnOnce(R::Answer) -> T + 'static,
) -> Handle {
    let Ok(json) = serde_json::to_string(&request) else {
        reply.finish(Err(Crashed));
        return Handle(None);
    };
    let reply = Rc::new(reply);
    let reporter = reply.clone();
    let report = Closure::<dyn Fn(u32)>::new(move |progress| reporter.report(progress)).into_js_value();
    let finish = Closure::once_into_js(move |answer: Option<String>| {
        reply.finish(answer.and_then(|json| serde_json::from_str(&json).ok()).map(then).ok_or(Crashed));
    });
    Handle(Some(page::start_worker(R::NAME, &json, report, finish)))
}

pub fn choose<T: 'static>(
    reply: Reply<T>,
    choice: Choice,
    then: impl FnOnce(Option<PathBuf>) -> T + 'static,
) -> Handle {
    let finish = move |path: Option<String>| reply.finish(Ok(then(path.map(PathBuf::from))));
    page::upload(choice == Choice::Folder, Closure::once_into_js(finish));
    Handle(None)
}

pub fn alarm(reply: Reply<()>, after: Duration) -> Handle {
    let milliseconds = after.as_millis().try_into().unwrap_or(u32::MAX);
    page::after(milliseconds, Closure::once_into_js(move || reply.finish(Ok(()))));
    Handle(None)
}

/// What `web/worker.js` calls, in a copy of the game that has no window.
#[wasm_bindgen]
pub fn answer(name: &str, request: &str, report: &js_sys::Function) -> Result<String, JsError> {
    std::panic::set_hook(Box::new(|panic| page::crashed(&panic.to_string())));
    Ok(answer_json(name, request, &mut |progress| _ = report.call1(&JsValue::NULL, &progress.into()))?)
}
