//! A function's control flow as a Graphviz graph, with its regions boxed and its SCoPs filled in.

use std::fmt::{self, Write};

use hedra_ir::private::user_name;
use hedra_llvm::analysis::{Analyses, Region, RegionNode};
use hedra_llvm::ir::Block;
use indexmap::IndexSet;

use super::{Findings, source_range};

/// The number of green in Graphviz's `paired12` colours.
const GREEN: u32 = 3;
/// File names have at most 255 bytes.
const MAX_NAME_LENGTH: usize = 240;

/// Displays as the contents of a `.dot` file.
pub struct Graph<'a> {
    pub analyses: &'a Analyses,
    pub findings: &'a Findings,
    pub with_instructions: bool,
}

impl fmt::Display for Graph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("Scop Graph for '{}' function", escaped(&user_name(self.analyses.function())));
        writeln!(f, "digraph \"{title}\" {{\n\tlabel=\"{title}\";\n")?;
        let whole = self.analyses.top_level_region();
        let blocks: IndexSet<_> = whole.blocks().into_iter().collect();
        for &block in &blocks {
            self.write_block(f, block, &blocks)?;
        }
        writeln!(f, "\tcolorscheme = \"paired12\"")?;
        self.write_region(f, whole, &blocks, &mut 0)?;
        writeln!(f, "}}")
    }
}

impl Graph<'_> {
    /// A name in the current directory, whatever the function is called.
    pub fn file_name(&self) -> String {
        let harmless = |c: char| if c.is_ascii_alphanumeric() || "._-$".contains(c) { c } else { '_' };
        let function: String =
            user_name(self.analyses.function()).chars().map(harmless).take(MAX_NAME_LENGTH).collect();
        format!("{}.{function}.dot", if self.with_instructions { "scops" } else { "scopsonly" })
    }

    fn write_block(&self, f: &mut impl Write, block: Block, blocks: &IndexSet<Block>) -> fmt::Result {
        let name = Some(block.name()).filter(|name| !name.is_empty()).unwrap_or_else(|| block.operand_text());
        write!(f, "\t{} [shape=record,label=\"{{{}", node(block, blocks), escaped(&name))?;
        if self.with_instructions {
            f.write_str(":\\l|")?;
            for instruction in block.instructions() {
                write!(f, "{}\\l", escaped(&instruction.to_string()))?;
            }
        }
        writeln!(f, "}}\"];")?;
        for next in block.successors() {
            // Back edges must not pull a loop's header below its body.
            let style = if self.analyses.dominates(next, block) { "[constraint=false]" } else { "" };
            writeln!(f, "\t{} -> {}{style};", node(block, blocks), node(next, blocks))?;
        }
        Ok(())
    }

    fn write_region(
        &self,
        f: &mut impl Write,
        region: Region,
        blocks: &IndexSet<Block>,
        count: &mut u32,
    ) -> fmt::Result {
        let indent = "  ".repeat(region.depth() as usize + 4);
        let is_scop = self.findings.scops.iter().any(|scop| scop.region == region);
        let (style, color) = match region.depth() * 2 % 12 + 1 {
            _ if is_scop => ("filled", GREEN),
            GREEN => ("solid", 6),
            color => ("solid", color),
        };
        writeln!(f, "{indent}subgraph cluster_{count} {{")?;
        *count += 1;
        writeln!(f, "{indent}  label = \"{}\";", escaped(&self.caption(region)))?;
        writeln!(f, "{indent}  style = {style};\n{indent}  color = {color};")?;
        for part in region.nodes() {
            match part {
                RegionNode::Region(inner) => self.write_region(f, inner, blocks, count)?,
                RegionNode::Block(block) => writeln!(f, "{indent}  {};", node(block, blocks))?,
            }
        }
        writeln!(f, "{indent}}}")
    }

    /// The region's source lines, and why it is no SCoP.
    fn caption(&self, region: Region) -> String {
        let lines = source_range(self.analyses, region)
            .map(|(first, last)| format!("{}:{}-{}", first.file(), first.line(), last.line()));
        let rejections = self
            .findings
            .rejected
            .iter()
            .filter(|(rejected, _)| *rejected == region)
            .flat_map(|(_, why)| why);
        lines
            .into_iter()
            .chain(rejections.map(|rejection| rejection.reason.to_string()))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn node(block: Block, blocks: &IndexSet<Block>) -> String {
    format!("Node{}", blocks.get_index_of(&block).unwrap_or_default())
}

/// `text` for a quoted label, in which no name can end the string or start a field.
fn escaped(text: &str) -> String {
    text.chars().fold(String::new(), |mut label, character| {
        match character {
            '\n' => label.push_str("\\l"),
            '"' | '\\' | '{' | '}' | '<' | '>' | '|' => label.extend(['\\', character]),
            _ if character.is_control() => label.push(' '),
            _ => label.push(character),
        }
        label
    })
}
