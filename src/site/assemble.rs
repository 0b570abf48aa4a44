//! Writes `dist/`: the wasm, the scripts, the icons, the manifest, the service worker and the page.

use crate::icon;
use crate::scripts::{compact, with_only_imports, without_alerts, without_uncalled};
use crate::settings::Settings;
use crate::{Outcome, compressed, languages, showcase, shrink, spare_font, truetype};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use trifold::catalogue;
use trifold::logic::json::{self, Value};

/// In the order that they must run in.
const OUR_SCRIPTS: [&str; 18] = [
    "web/words",
    "web/frames",
    "web/storage",
    "web/zoom",
    "web/colours",
    "web/midnight",
    "web/mirror",
    "web/trail",
    "web/publisher",
    "web/fullscreen",
    "web/sharing",
    "web/pointers",
    "web/input",
    "sound/sound",
    "web/parts",
    "web/offline",
    "web/install",
    "web/page",
];
const THIRD_PARTY: &str = "// From the miniquad and sapp-jsutils crates, under the MIT licence.\n";
const SHOW_TROUBLE: &str = "document.getElementById('trouble').hidden = false";

struct Site {
    files: Vec<(String, Vec<u8>)>,
}

impl Site {
    /// Adds a file with its content's hash in its name, so that it can be cached for good.
    fn add(&mut self, stem: &str, extension: &str, content: impl Into<Vec<u8>>) -> String {
        let content = content.into();
        let name = format!("{stem}-{}.{extension}", hash(&content));
        self.files.push((name.clone(), content));
        name
    }
}

fn hash(content: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(content);
    format!("{:010x}", hasher.finish() >> 24)
}

pub fn run(dist: &Path, settings: &Settings) -> Outcome<()> {
    let metadata = cargo_metadata()?;
    let wasm =
        Path::new(metadata.field("target_directory", Value::text)?).join("wasm32-unknown-unknown/web/trifold.wasm");
    let mut site = Site { files: Vec::new() };
    truetype::refuse_tables(Path::new("src"), &shrink::FONT_TABLES)?;
    let mut shrunk = shrink::run(&read(&wasm)?)?;
    spare_font::blank(&mut shrunk.wasm, &read(&crate_folder(&metadata, "macroquad")?.join("src/ProggyClean.ttf"))?)?;
    let wasm = site.add("trifold", "wasm", shrunk.wasm);
    let parts: Vec<String> =
        shrunk.parts.into_iter().map(|(name, part)| site.add(&format!("trifold.{name}"), "wasm", part)).collect();

    let ours = OUR_SCRIPTS.map(|name| script(Path::new(&format!("src/platform/{name}.js"))));
    let ours = words() + &ours.into_iter().collect::<Outcome<String>>()?;
    let library = |package: &str, stem: &str| -> Outcome<String> {
        let source = String::from_utf8(read(&crate_folder(&metadata, package)?.join(format!("js/{stem}.js")))?)?;
        Ok(with_only_imports(&without_alerts(&source), &shrunk.imports))
    };
    let (gl, utilities) = (library("miniquad", "gl")?, library("sapp-jsutils", "sapp_jsutils")?);
    let finished = |source: &str, other: &str| {
        [THIRD_PARTY, &compact(&without_uncalled(source, &(compact(other) + &ours)))].concat()
    };
    // Each stays a script of its own: joined, their `register_plugin` functions collide.
    let scripts = [
        site.add("gl", "js", finished(&gl, &utilities)),
        site.add("sapp_jsutils", "js", finished(&utilities, &gl)),
        site.add("trifold", "js", ours.as_str()),
    ];

    let small_icon = site.add("icon-192", "png", icon::png(192)?);
    let needed_offline = site.files.len();
    let languages = languages::Files::write(|stem, file| site.add(stem, "bin", file));
    let large_icon = site.add("icon-512", "png", icon::png(512)?);
    let shown = showcase::manifest_members(&small_icon, &mut |stem, png| site.add(stem, "png", png))?;
    site.files.push(showcase::preview()?);
    let manifest = site.add("app", "webmanifest", manifest(&small_icon, &large_icon, &shown));
    let mut offline: Vec<&String> = site.files[..needed_offline].iter().map(|(name, _)| name).collect();
    offline.push(&manifest);

    let (template, worker) =
        (String::from_utf8(read(Path::new("index.html"))?)?, script(Path::new("src/platform/web/worker.js"))?);
    // The template is in English so that it can speak before there is a build.
    let template = catalogue::PAGE.iter().fold(template, |page, (_, english, text)| page.replace(english, text));
    let template = settings.write_into(&template)?;
    let template = languages::with_no_script_lines(&template);
    let (language_files, language_script) = (languages.names(), languages.script("")?);
    let release = hash(format!("{offline:?}{language_script}{template}{worker}").as_bytes());
    // WebKit does not match a preload to a later `fetch`, and would download the wasm twice.
    let head = format!(
        "<script>window.earlyWasm = window.fetch && fetch(\"{wasm}\").catch(function () {{}})</script>\n\
         <link rel=\"manifest\" href=\"{manifest}\">\n\
         <link rel=\"icon\" href=\"{small_icon}\">\n<link rel=\"apple-touch-icon\" href=\"{small_icon}\">\n"
    );
    let tags = |folder: &str, more: &str| {
        let tags = scripts
            .iter()
            .map(|name| format!("<script defer src=\"{folder}{name}\" onerror=\"{SHOW_TROUBLE}\"></script>\n"));
        let parts = parts.iter().map(|name| format!("{folder}{name}")).collect::<Vec<_>>().join(" ");
        format!(
            "<div id=\"game\" data-wasm=\"{folder}{wasm}\" data-parts=\"{parts}\"{more}></div>\n{}",
            tags.collect::<String>()
        )
    };
    let page = fill(&template, "head", &head)?;
    let page = fill(
        &page,
        "scripts",
        &(tags("", &format!(" data-worker=\"sw.js\" data-release=\"{release}\"")) + &language_script),
    )?;
    let fixed = [
        (
            "sw.js",
            format!(
                "const RELEASE = {release:?};\nconst FILES = {offline:?};\nconst LANGUAGE_FILES = {language_files:?};\n{worker}"
            ),
        ),
        ("from-root.js", format!("document.write({:?});\n", tags("dist/", "") + &languages.script("dist/")?)),
        ("LICENSES.txt", licences()?),
        ("index.html", page),
    ];

    site.files.extend(compressed::copies(&site.files, Path::new("dist"))?);
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist)?;
    for (name, content) in site.files.into_iter().chain(fixed.map(|(name, text)| (name.into(), text.into()))) {
        fs::write(dist.join(name), content)?;
    }
    println!("Built {}/, release {release}.", dist.display());
    Ok(())
}

/// The page's messages, for `words.js`.
fn words() -> String {
    let entries: String = catalogue::PAGE.iter().map(|(key, _, text)| format!("{key:?}:{text:?},")).collect();
    format!("const WORDS = {{{entries}}};\n")
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
    Ok(fs::read(path).map_err(|cause| format!("{}: {cause}", path.display()))?)
}

fn cargo_metadata() -> Outcome<Value> {
    let cargo = env::var_os("CARGO").unwrap_or("cargo".into());
    let arguments = ["metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown"];
    let output = Command::new(cargo).args(arguments).output()?;
    if !output.status.success() {
        return Err(format!("cargo metadata failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(json::parse(&String::from_utf8(output.stdout)?, usize::MAX)?)
}

/// Where the locked version of a crate is, so that its files match its Rust.
fn crate_folder(metadata: &Value, name: &str) -> Outcome<PathBuf> {
    let packages = metadata.field("packages", Value::list)?;
    let package = packages.iter().find(|package| package.field("name", Value::text) == Ok(name));
    let manifest = package.ok_or(format!("{name} is not a dependency"))?.field("manifest_path", Value::text)?;
    Ok(Path::new(manifest).with_file_name(""))
}

fn script(path: &Path) -> Outcome<String> {
    Ok(compact(&String::from_utf8(read(path)?)?))
}

/// Replaces what stands from `<!-- name` to `<!-- /name -->`.
fn fill(page: &str, name: &str, content: &str) -> Outcome<String> {
    let parts = page
        .split_once(&format!("<!-- {name}"))
        .and_then(|(before, rest)| Some((before, rest.split_once(&format!("<!-- /{name} -->"))?.1)));
    let (before, after) = parts.ok_or(format!("index.html has lost its `{name}` markers"))?;
    Ok([before, content, after.trim_start()].concat())
}

fn manifest(small_icon: &str, large_icon: &str, more: &str) -> String {
    let [red, green, blue, _]: [u8; 4] = trifold::ui::theme::Theme::default().background.into();
    let (name, description, ground) = (
        trifold::ui::wording::name(),
        catalogue::PAGE.iter().find(|(key, ..)| *key == "page.description").map_or("", |entry| entry.2),
        format!("#{red:02x}{green:02x}{blue:02x}"),
    );
    let entry = |file: &str, side: u32, purpose: &str| {
        format!(r#"{{"src":"{file}","sizes":"{side}x{side}","type":"image/png","purpose":"{purpose}"}}"#)
    };
    let icons =
        [entry(small_icon, 192, "any"), entry(large_icon, 512, "any"), entry(large_icon, 512, "maskable")].join(",");
    format!(
        r#"{{"name":"{name}","short_name":"{name}","description":"{description}","start_url":"./","scope":"./","display":"standalone","background_color":"{ground}","theme_color":"{ground}","icons":[{icons}],{more}}}"#
    )
}

/// The font's licence must travel with the font.
fn licences() -> Outcome<String> {
    let [game, font] = ["LICENSE", "src/ui/font/OFL.txt"].map(fs::read_to_string);
    Ok(format!("Trifold\n\n{}\n\nNunito\n\n{}{}", game?, font?, languages::licences()))
}
