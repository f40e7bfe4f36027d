//! Has the user's function call the private functions. Its loops stay, for when a call declines.
//!
//! ```text
//!   hedra.size_test ──▶ hedra.call ──▶ hedra.done ──▶ an exit of the site
//!         │ too small       │ declined                      ▲
//!         └─────────────────┴──▶ the site as it was ────────┘
//! ```
//!
//! A site with several versions has a test and a call for each. Where one does not run, the next is tried.

use hedra_ir::mark_done;
use hedra_llvm::ir::{Block, Builder, Function, Value};
use indexmap::IndexMap;

use super::levels::LevelTests;
use super::returns::{Callable, finish};
use super::site::{Site, Start};
use super::size_test::{SizeTest, keep_in_one_piece};
use super::{BrokenCopy, Isolated};

/// Takes the versions of each site, and returns the private functions in their last form. After an error `user` is half
/// written.
///
/// One site may lead straight to the next, and pass it values. So each step is done for all before the next starts.
pub fn install(user: Function, sites: Vec<Vec<Isolated>>) -> Result<Vec<Function>, BrokenCopy> {
    let mut tests = LevelTests::new(user);
    let calls = sites.into_iter().map(|versions| Call::new(user, versions, &mut tests));
    let calls: Vec<_> = calls.collect::<Result<_, _>>()?;
    calls.iter().for_each(Call::take_entering_edges);
    calls.iter().for_each(Call::merge_results);
    let private: Vec<_> = calls.into_iter().flat_map(|call| call.private).collect();
    private.iter().chain(&tests.detector).flat_map(|it| it.as_value().users()).for_each(Value::enter_funclet);
    Ok(private)
}

struct Call {
    private: Vec<Function>,
    site: Site,
    header: Block,
    /// The block that is to be entered in place of the header.
    test: Block,
    /// The block from which the site runs as it was.
    fallback: Block,
    /// For each phi of the header, the phi of `test` that has its value on entry.
    entering: IndexMap<Value, Value>,
    /// For each value of the site that is used after it, what stands for it on each way out.
    results: IndexMap<Value, Vec<(Block, Value)>>,
}

impl Call {
    /// Writes the tests, the calls and the ways from them to the exits. Nothing leads to them yet.
    fn new(user: Function, versions: Vec<Isolated>, tests: &mut LevelTests) -> Result<Self, BrokenCopy> {
        let first = versions.first().ok_or(BrokenCopy("a site has no version"))?;
        first.latches.iter().for_each(|latches| mark_done(latches));
        let mut site = first.site.clone();
        let header = start_at_a_block(&mut site)?;
        let test = header.insert_before("hedra.size_test");
        let builder = Builder::at_end(test);
        let entering = header.phis().into_iter().map(|it| (it, builder.phi(it.ty(), ""))).collect();
        builder.set_debug_location(first.location);
        let (private, results) = Default::default();
        let mut this = Self { private, site, header, test, fallback: test, entering, results };
        for version in &versions {
            this.fallback = header.insert_before("hedra.fallback");
            this.try_version(&builder, user, version, tests)?;
            builder.move_to_end(this.fallback);
        }
        builder.branch(header);
        Ok(this)
    }

    /// Goes on to the fallback if the version does not run.
    fn try_version(
        &mut self,
        builder: &Builder,
        user: Function,
        version: &Isolated,
        tests: &mut LevelTests,
    ) -> Result<(), BrokenCopy> {
        let (callable, fallback) = (finish(version, user, |it| !it.users().is_empty())?, self.fallback);
        self.private.push(callable.function);
        let arguments: Vec<_> =
            callable.arguments.iter().map(|it| *self.entering.get(it).unwrap_or(it)).collect();
        let require = |condition: Value| {
            let next = fallback.insert_before("hedra.size_test");
            let branch = builder.branch_if(condition, next, fallback);
            builder.move_to_end(next);
            branch
        };
        let mut has_size_test = false;
        for stage in SizeTest::stages(callable.function) {
            let Some(is_large) = stage.write(builder, callable.function, &arguments) else { continue };
            let branch = require(is_large);
            // Beside a large nest, spills around the call cost nothing. In the fallback they would.
            branch.expect_successors([false, true]);
            if !std::mem::replace(&mut has_size_test, true) {
                keep_in_one_piece(&Builder::at_end(fallback), is_large);
            }
        }
        if let Some(level) = version.level {
            require(tests.write(builder, level)?);
        }
        builder.block().as_value().set_name("hedra.call");
        let returned = builder.call(callable.function, &arguments, "hedra.outcome");
        let number = if callable.results.is_empty() { returned } else { builder.extract_value(returned, 0) };
        let cases: Vec<_> = callable
            .ways
            .iter()
            .map(|&way| (number.ty().const_int(way as i128), fallback.insert_before("hedra.done")))
            .collect();
        let switch = builder.switch(number, fallback, &cases);
        if has_size_test && !cases.is_empty() {
            // LLVM merges no predictable branch with the guards of the user's loops.
            switch.expect_successors(std::iter::once(false).chain(cases.iter().map(|_| true)));
        }
        for (&way, &(_, block)) in callable.ways.iter().zip(&cases) {
            builder.move_to_end(block);
            self.leave(builder, &callable, returned, &version.ways[way - 1]);
        }
        Ok(())
    }

    fn leave(&mut self, builder: &Builder, callable: &Callable, returned: Value, way: &super::copy::Way) {
        let fields =
            way.results.iter().filter_map(|&it| Some((it, callable.results.get_index_of(&it)? as u32 + 1)));
        let results: IndexMap<_, _> =
            fields.map(|(it, field)| (it, builder.extract_value(returned, field))).collect();
        builder.branch(way.target);
        for phi in way.target.phis() {
            let passed_on = self.site.incoming(phi).first().map(|&(value, _)| value);
            if let Some(value) = results.get(&phi).copied().or(passed_on) {
                phi.add_incoming(value, builder.block());
            }
        }
        for (original, result) in results.into_iter().filter(|&(it, _)| self.site.contains(it)) {
            self.results.entry(original).or_default().push((builder.block(), result));
        }
    }

    fn take_entering_edges(&self) {
        let is_entering = |block: Block| !self.site.blocks.contains(&block) && block != self.fallback;
        for (&phi, &on_entry) in &self.entering {
            for (value, source) in phi.incoming().into_iter().filter(|&(_, source)| is_entering(source)) {
                on_entry.add_incoming(value, source);
                phi.remove_incoming(source);
            }
            phi.add_incoming(on_entry, self.fallback);
            if let [(only, _)] = on_entry.incoming()[..] {
                on_entry.replace_all_uses_with(only);
                on_entry.erase();
            }
        }
        for source in self.header.predecessors().into_iter().filter(|&it| is_entering(it)) {
            source.replace_successor(self.header, self.test);
        }
    }

    fn merge_results(&self) {
        let region = Vec::from_iter(self.site.blocks.iter().copied());
        self.results.iter().for_each(|(original, others)| original.merge_definitions(&region, others));
    }
}

/// Returns the first block of the site. A branch that starts it gets a block of its own.
fn start_at_a_block(site: &mut Site) -> Result<Block, BrokenCopy> {
    let first = match site.start {
        Start::Header(header) => header,
        Start::Branch(block) => {
            let split = block.terminator().and_then(|branch| branch.split_block_before("hedra.original"));
            split.ok_or(BrokenCopy("a site starts at no branch"))?
        }
    };
    site.blocks.insert(first);
    site.start = Start::Header(first);
    Ok(first)
}
