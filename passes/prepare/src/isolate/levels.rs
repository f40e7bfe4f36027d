//! Versions of a nest for x86-64 processors that have more than the program is compiled for.
//!
//! ```text
//! if (large enough && hedra.x86_level() >= 3 && f.hedra.1(inputs) != declined) goto rest;
//! ```
//!
//! Every version must give the bits of the user's own loops, so that no result depends on the processor.

use hashbrown::HashSet;
use hedra_ir::{SKIP_ATTRIBUTE, inherit_attributes, may_use_more_registers};
use hedra_llvm::ir::{Block, Builder, Function, Opcode, Predicate, Type, TypeKind, Value};
use hedra_llvm::pipeline::{Target, x86_features};

use super::{BrokenCopy, Isolated};

const SUPPORT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/x86_level.bc"));
/// The names that stand for no processor in particular.
const GENERIC: [&str; 2] = ["x86-64", "x86-64-v2"];
/// All levels pass vectors up to this width in the same registers.
const SSE_BITS: u64 = 128;

/// A level of the x86-64 psABI, with the number that `runtime/x86_level.c` returns for it.
#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// SSE2
    #[value(name = "x86-64")]
    V1 = 1,
    /// SSE4.2
    #[value(name = "x86-64-v2")]
    V2,
    /// AVX2
    #[value(name = "x86-64-v3")]
    V3,
    /// AVX-512
    #[value(name = "x86-64-v4")]
    V4,
}

#[derive(clap::Args, Clone, Debug)]
pub struct LevelOptions {
    /// On x86-64, give each nest a version for each of these levels, and choose at run time. Without it, code for any
    /// x86-64 gets a version for x86-64-v3, and older processors run the original loops
    #[arg(long = "hedra-targets", value_enum, value_delimiter = ',')]
    targets: Vec<Level>,
}

impl Level {
    const ALL: [Self; 4] = [Self::V4, Self::V3, Self::V2, Self::V1];

    pub fn name(self) -> &'static str {
        ["x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4"][self as usize - 1]
    }

    /// What it adds to the first level.
    fn features(self) -> Vec<String> {
        let first = x86_features(Self::V1.name());
        x86_features(self.name()).into_iter().filter(|it| !first.contains(it)).collect()
    }
}

/// The levels that the nests of one function are to have versions for.
#[derive(Default)]
pub struct Levels {
    /// Those above the function's own, the highest first.
    higher: Vec<Level>,
    wants_own: bool,
    /// The features that the user has switched off.
    forbidden: HashSet<String>,
    fuses: bool,
    vector_callees: Vec<String>,
}

impl Levels {
    pub fn of(user: Function, target: Target, options: &LevelOptions) -> Self {
        // A function that names no processor is compiled for one that only the back end knows.
        if !target.triple.starts_with("x86_64") || target.cpu.is_empty() {
            return Self::default();
        }
        let features = user.target_features();
        let stated = user.string_attribute("target-features").unwrap_or_default();
        let forbidden = stated.split(',').filter_map(|it| it.strip_prefix('-')).map(String::from);
        let forbidden: HashSet<_> = forbidden.filter(|it| !features.contains(it)).collect();
        let named = match &options.targets[..] {
            [] if is_generic(&target.cpu, &features) => &[Level::V3],
            named => named,
        };
        let (met, mut higher): (Vec<_>, Vec<_>) = Level::ALL
            .into_iter()
            .filter(|level| named.contains(level))
            .partition(|level| level.features().iter().all(|it| features.contains(it)));
        higher.retain(|level| level.features().iter().all(|it| it == "fma" || !forbidden.contains(it)));
        if higher.is_empty() || !features.contains("sse2") || !may_use_more_registers(user) {
            return Self::default();
        }
        let Target { has_fma: fuses, vector_callees, .. } = target;
        Self { higher, wants_own: !met.is_empty(), forbidden, fuses, vector_callees }
    }

    /// Whether nests may get wider vectors than the function has.
    pub fn has_higher(&self) -> bool {
        !self.higher.is_empty()
    }

    /// The versions of this nest, in the order in which they are tried. `None` is that for the function's own target.
    pub fn for_nest(&self, copy: &Isolated) -> Vec<Option<Level>> {
        let is_free = !self.higher.is_empty() && !self.depends_on_features(copy.function);
        let fits = |&&level: &&Level| is_free && (level < Level::V4 || self.may_have_fma(copy.function));
        let mut levels: Vec<_> = self.higher.iter().filter(fits).copied().map(Some).collect();
        levels.extend((self.wants_own || levels.is_empty()).then_some(None));
        levels
    }

    /// Whether other features could change a result, or the registers in which a value is passed.
    fn depends_on_features(&self, copy: Function) -> bool {
        let module = copy.module();
        let is_passed_otherwise = |value: Value| {
            contains(value.ty(), &|ty| {
                matches!(ty.kind(), TypeKind::Vector { element, .. }
                    if element.int_bits() == Some(1) || module.size_in_bits(ty) > Some(SSE_BITS))
            })
        };
        // Without F16C these are converted by library calls, which ignore the rounding mode.
        let is_half = |ty: Type| ty.is_float() && module.size_in_bits(ty) == Some(16);
        // Each width has a routine of its own in a vector library, with its own errors.
        let has_vector_forms = |callee: Function| {
            self.vector_callees.contains(&callee.name())
                || callee.has_attribute("vector-function-abi-variant")
        };
        copy.arguments().into_iter().any(is_passed_otherwise)
            || instructions(copy).any(|it| {
                let values = || it.operands().into_iter().chain([it]);
                let is_call = it.is_call() && it.intrinsic_name().is_none();
                values().any(|value| contains(value.ty(), &is_half))
                    || (is_call && (it.called_function().is_none() || values().any(is_passed_otherwise)))
                    || it.called_function().is_some_and(has_vector_forms)
            })
    }

    /// Whether the copy may be compiled for fused multiply-adds. Where clang writes `contract`, it may also have told the
    /// back end to fuse all that it can, whatever the flags say.
    fn may_have_fma(&self, copy: Function) -> bool {
        let may_fuse_all = || {
            copy.module().producers().contains("clang")
                && instructions(copy).any(|it| is_product(it) && it.allows_contraction())
        };
        // Under `strictfp` a multiply-add is another intrinsic, which `unfuse` does not know.
        self.fuses || !(self.forbidden.contains("fma") || copy.has_attribute("strictfp") || may_fuse_all())
    }

    /// Has a fresh copy compiled for `level`, and called only on processors that have it.
    pub fn raise(&self, copy: &mut Isolated, level: Level) {
        let function = copy.function;
        // AVX-512 cannot be had without FMA. And without it, `fma` is a call of the library.
        let wants_fma = level == Level::V4 || instructions(function).any(|it| calls(it, "llvm.fma"));
        let has_fma = wants_fma && self.may_have_fma(function);
        if has_fma && !self.fuses {
            instructions(function).for_each(unfuse);
        }
        for added in level.features().into_iter().filter(|it| has_fma || it != "fma") {
            function.change_target_feature(&format!("+{added}"));
        }
        if function.string_attribute("tune-cpu").is_none_or(|it| it == "generic") {
            function.set_string_attribute("tune-cpu", level.name());
        }
        copy.level = Some(level);
    }
}

/// A function that names a processor or a vector extension may be meant for just those processors that lack AVX2.
fn is_generic(cpu: &str, features: &HashSet<String>) -> bool {
    let implied = x86_features(cpu);
    let is_added = |name: &str| features.contains(name) && !implied.iter().any(|it| it == name);
    GENERIC.contains(&cpu) && !["sse3", "avx"].into_iter().any(is_added)
}

fn instructions(function: Function) -> impl Iterator<Item = Value> {
    function.blocks().into_iter().flat_map(Block::instructions)
}

fn contains(ty: Type, is_wanted: &dyn Fn(Type) -> bool) -> bool {
    is_wanted(ty)
        || match ty.kind() {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => {
                contains(element, is_wanted)
            }
            _ => ty.members().into_iter().flatten().any(|field| contains(field, is_wanted)),
        }
}

fn calls(instruction: Value, intrinsic: &str) -> bool {
    instruction.intrinsic_name().as_deref() == Some(intrinsic)
}

fn is_product(instruction: Value) -> bool {
    instruction.is_a(Opcode::FMul) || calls(instruction, "llvm.fmuladd")
}

/// Spells an operation as a processor without FMA runs it.
///
/// ```text
/// %s = call @llvm.fmuladd(%a, %b, %c)   =>   %p = fmul %a, %b;  %s = fadd %p, %c
/// %p = fmul contract %a, %b             =>   %p = fmul %a, %b
/// ```
fn unfuse(instruction: Value) {
    instruction.forbid_contraction();
    if calls(instruction, "llvm.fmuladd")
        && let (Some(builder), &[left, right, addend]) =
            (Builder::before(instruction), &instruction.arguments()[..])
    {
        let product = builder.binary(Opcode::FMul, left, right, "");
        let sum = builder.binary(Opcode::FAdd, product, addend, &instruction.name());
        [product, sum].into_iter().for_each(|it| it.copy_flags_from(instruction));
        instruction.replace_all_uses_with(sum);
        instruction.erase();
    }
}

/// Writes the tests of the processor in one function.
pub(super) struct LevelTests {
    user: Function,
    /// Each function has its own, with its attributes. All of a module share the variable that keeps the answer.
    pub detector: Option<Function>,
}

impl LevelTests {
    pub fn new(user: Function) -> Self {
        Self { user, detector: None }
    }

    pub fn write(&mut self, builder: &Builder, level: Level) -> Result<Value, BrokenCopy> {
        self.detector = self.detector.or_else(|| self.link());
        let detector = self.detector.ok_or(BrokenCopy("the test of the processor cannot be linked"))?;
        let found = builder.call(detector, &[], "hedra.level");
        Ok(builder.icmp(Predicate::Uge, found, found.ty().const_int(level as i128), "hedra.has_level"))
    }

    fn link(&self) -> Option<Function> {
        let detector = self.user.module().link_privately(SUPPORT).pop()?;
        inherit_attributes(self.user, detector);
        detector.set_string_attribute(SKIP_ATTRIBUTE, "");
        ["nofree", "norecurse", "nosync"].into_iter().for_each(|it| detector.as_value().add_attribute(it));
        Some(detector)
    }
}
