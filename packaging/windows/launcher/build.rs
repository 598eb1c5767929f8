//! Gives the program the icon and the name that Explorer shows. `scripts/package` draws the icon.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed=FALL_IN_ICON");
    let Ok(icon) = std::env::var("FALL_IN_ICON") else { return Ok(()) };
    println!("cargo::rerun-if-changed={icon}");
    winresource::WindowsResource::new()
        .set_icon(&icon)
        .set("ProductName", "Fall In")
        .set("FileDescription", "Fall In")
        .compile()
}
