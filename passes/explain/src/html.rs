//! The report as a web page. All text that comes from the program goes through `encode_text`.

use std::fmt::{self, Display, Formatter};

use html_escape::encode_text as text;

use crate::{Model, Nest, Report, Source, svg, times};

const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#;

const NOTATION: &str = "Loops are listed from the outside in, by their counters, or as i, j, k by depth \
    where the source is not known. \
    <code>k/256</code> steps through k in tiles of 256, and <code>[6x8]</code> is a register tile.";

pub(crate) struct Page<'a>(pub &'a Report);

impl Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Report { module, seconds, nests } = self.0;
        let (module, style) = (text(module), include_str!("page.css"));
        writeln!(f, "{HEAD}\n<title>Hedra: {module}</title><style>\n{style}</style></head><body>")?;
        let optimized = nests.iter().filter(|nest| nest.optimized).count();
        writeln!(
            f,
            "<h1>{module}</h1><p>Loop nests that Hedra optimized: {optimized} of {}.</p>",
            nests.len()
        )?;
        seconds.map_or(Ok(()), |seconds| times::chart(f, nests, seconds))?;
        overview(f, nests, seconds.is_some())?;
        nests.iter().enumerate().try_for_each(|(number, nest)| section(f, number, nest))?;
        // In JSON, `<` can only stand in a string, where the escape means the same.
        let json = hedra_profile::file::to_json(self.0).replace('<', "\\u003c");
        writeln!(f, "<script type=\"application/json\" id=\"data\">\n{json}</script></body></html>")
    }
}

pub(crate) fn title(nest: &Nest) -> String {
    let place = nest.place.as_ref().map(|place| format!(", {}:{}", place.file, place.line));
    text(&format!("{}{}", nest.function, place.unwrap_or_default())).into_owned()
}

fn badge(nest: &Nest) -> &'static str {
    match nest.optimized {
        true => r#"<span class="badge done">optimized</span>"#,
        false => r#"<span class="badge">unchanged</span>"#,
    }
}

fn overview(f: &mut Formatter<'_>, nests: &[Nest], has_times: bool) -> fmt::Result {
    writeln!(f, "<nav><table>")?;
    for (number, nest) in nests.iter().enumerate() {
        let (title, badge, remark) = (title(nest), badge(nest), text(&nest.remark));
        let share = match has_times {
            true => format!(r#"<td class="share">{}</td>"#, times::percent(nest.share())),
            false => String::new(),
        };
        writeln!(
            f,
            r##"<tr><td><a href="#nest{number}">{title}</a></td>{share}<td>{badge}</td><td>{remark}</td></tr>"##
        )?;
    }
    writeln!(f, "</table></nav>")
}

fn section(f: &mut Formatter<'_>, number: usize, nest: &Nest) -> fmt::Result {
    writeln!(f, r#"<section id="nest{number}"><h2>{} {}</h2>"#, title(nest), badge(nest))?;
    writeln!(f, r#"<p class="remark">{}</p>"#, text(&nest.remark))?;
    match (&nest.source, &nest.place) {
        (Some(lines), _) => source(f, lines)?,
        (None, Some(_)) => writeln!(f, r#"<p class="note">The source file could not be read.</p>"#)?,
        (None, None) => {
            writeln!(f, r#"<p class="note">Compile with <code>-g</code> to see the source here.</p>"#)?
        }
    }
    nest.measured.iter().try_for_each(|entry| times::measurements(f, entry))?;
    for model in &nest.models {
        loops(f, model)?;
        checks(f, model)?;
        if let Some(picture) = &model.picture {
            writeln!(f, r#"<h3>Iteration space</h3><div class="figures">"#)?;
            svg::figures(f, picture)?;
            writeln!(f, "</div>")?;
        }
        candidates(f, model)?;
    }
    writeln!(f, "</section>")
}

fn source(f: &mut Formatter<'_>, source: &Source) -> fmt::Result {
    write!(f, r#"<pre class="source">"#)?;
    for (number, line) in (u64::from(source.first_line)..).zip(&source.lines) {
        writeln!(f, r#"<span data-line="{number}">{}</span>"#, text(line))?;
    }
    writeln!(f, "</pre>")
}

fn loops(f: &mut Formatter<'_>, model: &Model) -> fmt::Result {
    for (heading, class, loops) in
        [("Loops before", "before", &model.before), ("Loops after", "after", &model.after)]
    {
        if let Some(loops) = loops {
            writeln!(f, r#"<h3>{heading}</h3><pre class="{class}">{}</pre>"#, text(loops))?;
        }
    }
    let lines = model
        .statements
        .iter()
        .filter_map(|it| Some(format!("{}({}) is at line {}.", it.name, it.counters.join(", "), it.line?)));
    let lines = lines.collect::<Vec<_>>().join(" ");
    writeln!(f, r#"<p class="note">Counters start at 0. {}</p>"#, text(&lines))
}

fn checks(f: &mut Formatter<'_>, model: &Model) -> fmt::Result {
    let Some(checks) = &model.checks else { return Ok(()) };
    writeln!(f, "<h3>Run-time checks</h3>")?;
    if checks.is_empty() {
        return writeln!(f, "<p>The model needs none.</p>");
    }
    writeln!(f, r#"<p>The original loops run unless all of these hold.</p><ul class="checks">"#)?;
    checks.iter().try_for_each(|check| writeln!(f, "<li>{}</li>", text(check)))?;
    writeln!(f, "</ul>")
}

fn candidates(f: &mut Formatter<'_>, model: &Model) -> fmt::Result {
    writeln!(
        f,
        "<h3>Candidates</h3><p>The cost model expects the best to be {:.2} times as fast.</p>",
        model.expected_speedup
    )?;
    writeln!(
        f,
        r#"<table class="candidates"><tr><th>For</th><th>Loops</th><th>Cycles, estimated</th></tr>"#
    )?;
    for group in &model.candidates {
        for (rank, plan) in group.plans.iter().enumerate() {
            let statements = text(if rank == 0 { group.statements.as_str() } else { "" });
            let (loops, cycles) = (text(&plan.loops), plan.cycles);
            writeln!(f, "<tr><td>{statements}</td><td><code>{loops}</code></td><td>{cycles:.2e}</td></tr>")?;
        }
    }
    writeln!(f, r#"</table><p class="note">{NOTATION}</p>"#)
}
