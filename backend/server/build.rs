//! Builds the web app, so that `cargo build` and `cargo install` make one complete binary.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Names a folder that already holds the built web app.
const PREBUILT: &str = "SNEAKY_TOWN_WEB_DIST";

/// Shared with the scripts, so that both accept the same versions.
const NODE_CHECKS: &str = "scripts/lib/node.sh";

/// What the build neither reads nor watches.
const NOT_SOURCES: [&str; 5] = ["node_modules", "dist", "e2e", "test-results", "playwright-report"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..").canonicalize()?;
    println!("cargo::rerun-if-changed={}", root.join("migrations").display());

    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let dist = match env::var_os(PREBUILT) {
        Some(folder) => prebuilt_web_app(root.join(folder))?,
        None => build_web_app(&root)?,
    };
    // rust-embed can read the folder from a variable only by way of a copyleft crate.
    let declaration = format!("#[derive(rust_embed::Embed)] #[folder = {dist:?}] struct Files;");
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("web_app_files.rs"), declaration)?)
}

fn prebuilt_web_app(dist: PathBuf) -> Result<PathBuf, Box<dyn Error>> {
    fs::create_dir_all(&dist)?;
    // A debug build reads the files from disk as it runs.
    if env::var("PROFILE")? == "release" {
        println!("cargo::rerun-if-changed={}", dist.display());
    }
    Ok(dist)
}

fn build_web_app(root: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let frontend = root.join("frontend");
    for entry in fs::read_dir(&frontend)? {
        let entry = entry?;
        if !NOT_SOURCES.iter().any(|name| entry.file_name() == *name) {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    println!("cargo::rerun-if-changed={}", root.join(NODE_CHECKS).display());
    let prepare = format!(". ./{NODE_CHECKS} && need_node && need_node_modules");
    run(Command::new("/bin/sh").args(["-c", &prepare]).current_dir(root))?;
    let dist = PathBuf::from(env::var("OUT_DIR")?).join("web");
    let build = ["run", "build", "--", "--emptyOutDir", "--outDir"];
    run(Command::new("npm").args(build).arg(&dist).current_dir(frontend))?;
    Ok(dist)
}

fn run(command: &mut Command) -> Result<(), Box<dyn Error>> {
    let status = command.stdout(std::io::stderr()).status()?;
    if status.success() { Ok(()) } else { Err("the web app was not built, for the reason above".into()) }
}
