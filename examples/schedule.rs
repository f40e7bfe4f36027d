// Builds a SCoP from isl text, tiles it, and prints its loops, all without IR.

use hedra::model::{DependenceOptions, Dependences, SchedulerOptions, ScopBuilder, loops, schedule};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut builder = ScopBuilder::new("transpose");
    builder
        .statement("[n] -> { S[i, j] : 0 <= i < n and 0 <= j < n }")?
        .read("{ S[i, j] -> A[j, i] }")?
        .write("{ S[i, j] -> B[i, j] }")?;
    let mut scop = builder.finish("{ S[i, j] -> [i, j] }")?;
    println!("{}", loops(&scop)?);

    let dependences = Dependences::compute(&scop, &DependenceOptions::default())?;
    let options: SchedulerOptions = hedra::parse_options(&["-polly-default-tile-size=64"])?;
    scop.schedule = schedule(&scop, &dependences, &options, &mut Vec::new())?;

    let tiled = loops(&scop)?;
    println!("{tiled}");
    assert!(tiled.contains("S(64 * c0 + c2, 64 * c1 + c3);"));
    Ok(())
}
