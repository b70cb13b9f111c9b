//! Builds the web app, so that `cargo build` and `cargo install` make one complete binary.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Names a folder that already holds the built web app.
const PREBUILT: &str = "SNEAKY_TOWN_WEB_DIST";

/// What the build neither reads nor watches.
const NOT_SOURCES: [&str; 5] = ["node_modules", "dist", "e2e", "test-results", "playwright-report"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..").canonicalize()?;
    println!("cargo::rerun-if-changed={}", root.join("migrations").display());

    // A DATABASE_URL meant for running the server must not send the compiler to that database.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }

    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let dist = match env::var_os(PREBUILT) {
        Some(folder) => prebuilt_web_app(root.join(folder))?,
        None => build_web_app(&root.join("frontend"))?,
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

fn build_web_app(frontend: &Path) -> Result<PathBuf, Box<dyn Error>> {
    for entry in fs::read_dir(frontend)? {
        let entry = entry?;
        if !NOT_SOURCES.iter().any(|name| entry.file_name() == *name) {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    let modified = |file: &str| fs::metadata(frontend.join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(frontend, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    let dist = PathBuf::from(env::var("OUT_DIR")?).join("web");
    npm(frontend, &["run", "build", "--", "--emptyOutDir", "--outDir", &dist.to_string_lossy()])?;
    Ok(dist)
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let status = Command::new("npm").args(arguments).current_dir(folder).stdout(std::io::stderr()).status();
    let status =
        status.map_err(|error| format!("the web app needs Node 20.19 or later, with npm: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("npm {} failed", arguments.join(" ")).into()) }
}
