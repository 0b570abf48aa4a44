//! Takes out of the scripts what a browser does not need.

/// `page.js` supplies these imports in place of gl.js.
const REPLACED: [&str; 4] = ["setup_canvas_size", "run_animation_loop", "sapp_schedule_update", "sapp_set_cursor_grab"];

/// It takes the place of gl.js's loader and loop too, whose names are words too common to search for.
const LOADER: [&str; 3] = ["function load(", "function resize(", "function animation("];

/// A script without its indentation and most comments. None has a string that spans lines.
pub fn compact(source: &str) -> String {
    let mut in_comment = false;
    let code = source.lines().map(str::trim).filter(|line| {
        let opens = line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let skipped = in_comment || opens || line.is_empty() || line.starts_with("//");
        in_comment = (in_comment || opens) && !line.ends_with("*/");
        !skipped
    });
    code.map(|line| without_comments(line) + "\n").collect()
}

/// A comment after a quotation mark or a slash stays, since it may be inside a string or a pattern.
fn without_comments(line: &str) -> String {
    let (code, rest) = line.split_at(line.find(['/', '"', '\'', '`']).unwrap_or(line.len()));
    if rest.starts_with("//") {
        return code.trim_end().into();
    }
    match rest.strip_prefix("/*").and_then(|comment| comment.split_once("*/")) {
        Some((_, after)) => [code.trim_end(), " ", without_comments(after).trim_start()].concat(),
        None => line.into(),
    }
}

/// gl.js stops the page with an alert over any complaint. One is for a depth texture, which the game never makes.
pub fn without_alerts(script: &str) -> String {
    script.replace("alert(\"Cant initialize WEBGL_depth_texture extension\");", "").replace("alert(", "console.error(")
}

/// A library's script without its loader, and without the imports that the wasm does not ask for.
pub fn with_only_imports(source: &str, imports: &[String]) -> String {
    let source = without_functions(source, |line| LOADER.iter().any(|start| line.starts_with(start)));
    let (before, after) = source.split_at(source.find("importObject").unwrap_or(0));
    let kept = without_functions(after, |line| {
        let in_gl = line.strip_prefix("        ").and_then(|rest| rest.split_once(": function"));
        let in_plugin = line.strip_prefix("    importObject.env.").and_then(|rest| rest.split_once(" = function"));
        in_gl.or(in_plugin).is_some_and(|(name, _)| {
            name.chars().all(is_in_name) && (REPLACED.contains(&name) || !imports.iter().any(|import| import == name))
        })
    });
    [before, &kept].concat()
}

/// A library's script without the top-level functions that neither it nor the other scripts name.
pub fn without_uncalled(source: &str, others: &str) -> String {
    let code = compact(source) + others;
    let kept = without_functions(source, |line| {
        let declared = line.strip_prefix("function ").and_then(|rest| rest.split_once('('));
        declared
            .is_some_and(|(name, _)| code.split(|c| !is_in_name(c)).filter(|&word| word == name.trim()).count() == 1)
    });
    // What has gone may have been the only caller of another.
    if kept == source { kept } else { without_uncalled(&kept, others) }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Drops each function whose first line is unwanted, down to the brace that is indented as that line is.
fn without_functions(source: &str, is_unwanted: impl Fn(&str) -> bool) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut lines, mut kept) = (source.lines(), String::new());
    while let Some(line) = lines.next() {
        if is_unwanted(line) {
            lines.find(|last| indent(last) == indent(line) && last.trim_start().starts_with('}'));
        } else {
            kept.extend([line, "\n"]);
        }
    }
    kept
}
