//! Finding and working the game's controls by the labels that a screen reader gets.

use serde::Deserialize;

use super::desk::Desk;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Control {
    role: String,
    pub label: String,
    pub value: Option<String>,
    /// Left, top, right and bottom, in the window's pixels.
    area: Option<[i32; 4]>,
    pub focused: bool,
    enabled: bool,
    announced: bool,
}

impl Control {
    pub fn is_button(&self) -> bool {
        self.role == "Button"
    }

    pub fn area(&self) -> [usize; 4] {
        self.area.unwrap().map(|edge| edge.max(0) as usize)
    }
}

impl Desk {
    pub fn controls(&self) -> Vec<Control> {
        serde_json::from_slice(&std::fs::read(self.path("controls")).unwrap_or_default()).unwrap_or_default()
    }

    pub fn find(&mut self, what: &str, wanted: impl Fn(&Control) -> bool) -> Control {
        self.wait_for(what, |desk| desk.controls().into_iter().find(&wanted))
    }

    /// Waits until some label holds these words, and returns the whole of it.
    pub fn sees(&mut self, words: &str) -> String {
        self.find(words, |control| control.label.contains(words) && !control.announced).label
    }

    /// Waits until a screen reader is told these words unasked.
    pub fn hears(&mut self, words: &str) {
        self.find(words, |control| control.label.contains(words) && control.announced);
    }

    /// Waits until the order line holds this text, apart from spaces at its end.
    pub fn line_is(&mut self, text: &str) {
        self.find(text, |it| it.label == "Order" && it.value.as_deref().unwrap_or_default().trim_end() == text);
    }

    /// The control whose label is this, or else begins so, once it has come to rest.
    pub fn control(&mut self, label: &str) -> Control {
        let mut last = None;
        self.wait_for(label, |desk| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            let usable = |it: &Control| it.label.starts_with(label) && it.enabled && it.role != "Label";
            let controls = desk.controls().into_iter().filter(|it| usable(it) && it.role != "TextRun");
            let found = controls.min_by_key(|it| (it.label.len(), it.area));
            std::mem::replace(&mut last, found.clone()).filter(|last| Some(last) == found.as_ref())
        })
    }

    /// Moves the pointer to a share of the way across and down a control.
    pub fn point_at(&mut self, label: &str, across: f32, down: f32) {
        let [left, top, right, bottom] = self.control(label).area().map(|edge| edge as f32);
        let (x, y) = (left + (right - left) * across, top + (bottom - top) * down);
        self.xdotool(&format!("mousemove --window {} {x:.0} {y:.0}", self.window()));
    }

    /// Clicks, and waits for the click to change what is shown.
    pub fn click(&mut self, label: &str) {
        self.point_at(label, 0.5, 0.5);
        let before = self.controls();
        self.xdotool("click 1");
        self.wait_for(&format!("a change after a click on {label}"), |desk| (desk.controls() != before).then_some(()));
    }

    /// Opens the menu, and clicks each of these in turn.
    pub fn menu(&mut self, labels: &[&str]) {
        self.press("Escape");
        labels.iter().for_each(|label| self.click(label));
    }

    /// Presses Down until the dialog's cursor is on this item.
    pub fn move_to(&mut self, label: &str) {
        self.control(label);
        let mut at = self.find("the dialog's cursor", |control| control.focused).label;
        while at != label {
            self.press("Down");
            at = self.find("the cursor on the next item", |control| control.focused && control.label != at).label;
        }
    }
}
