//! Progress on standard error. It shows only on a terminal, and only once the work has proved slow.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(200);

/// It is wiped from the terminal when dropped.
pub struct Meter {
    template: &'static str,
    started: Instant,
    shown: Option<ProgressBar>,
}

impl Meter {
    /// For work of known length.
    pub fn bar() -> Self {
        Self { template: "{bar:30} {wide_msg}", started: Instant::now(), shown: None }
    }

    pub fn spinner() -> Self {
        Self { template: "{spinner} {elapsed} {wide_msg}", ..Self::bar() }
    }

    /// For work that cannot tell how it is getting on, so it shows at once.
    pub fn waiting(message: &'static str) -> Self {
        let mut meter = Self::spinner();
        meter.show().set_message(message);
        meter
    }

    /// The bar to bring up to date, if it is time for one.
    pub fn due(&mut self) -> Option<&ProgressBar> {
        (self.started.elapsed() >= PATIENCE).then(|| self.show())
    }

    fn show(&mut self) -> &ProgressBar {
        self.shown.get_or_insert_with(|| {
            let style =
                ProgressStyle::with_template(self.template).unwrap_or_else(|_| ProgressStyle::default_spinner());
            let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
            if !bar.is_hidden() {
                bar.enable_steady_tick(Duration::from_millis(100));
            }
            bar
        })
    }
}
