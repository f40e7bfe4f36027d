//! The hooks by which LLVM's pass builder asks for Rust passes.

use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::passes::drop_boxed;
use super::{FunctionPasses, ModulePasses, PassBuilder};
use crate::analysis::wire::{Buffer, Outcome};

/// A place in LLVM's default pipelines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Before any other pass.
    Start,
    /// After inlining and simplification, before the loop vectorizer.
    BeforeVectorizer {
        /// The vectorizer will not run before the link.
        thin_pre_link: bool,
    },
    /// After the vectorizer and the unroller, if they run at all.
    End,
    /// At the start of a full LTO link, which has none of the other places.
    FullLink,
}

/// The `-O` of a default pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// From 0 to 3; 2 for `-Os` and `-Oz`.
    pub speed: u32,
    /// 1 for `-Os`, 2 for `-Oz`, else 0.
    pub size: u32,
}

impl Level {
    /// Whether this is `-O<least>` or higher, and not a level for size.
    pub fn is_for_speed(self, least: u32) -> bool {
        self.speed >= least && self.size == 0
    }
}

/// Adds passes to what a [`PassBuilder`] builds. The parsers say whether they took the text.
pub trait Extension: 'static {
    /// One pass, with its inner pipeline, in a module pipeline.
    fn parse_module_pass(&self, builder: PassBuilder, text: &str, passes: &mut ModulePasses) -> bool;
    /// One pass, with its inner pipeline, in a function pipeline.
    fn parse_function_pass(&self, builder: PassBuilder, text: &str, passes: &mut FunctionPasses) -> bool;
    /// A whole pipeline whose first name nothing else knew.
    fn parse_pipeline(&self, builder: PassBuilder, text: &str, passes: &mut ModulePasses) -> bool;
    /// Appends the passes that belong at `position` of a default pipeline.
    fn extend(&self, builder: PassBuilder, position: Position, level: Level, passes: &mut ModulePasses);
    /// Appends the passes for a function whose callees have just been inlined, before it is simplified.
    /// Functions that they outline are not simplified.
    fn extend_inliner(&self, builder: PassBuilder, level: Level, passes: &mut FunctionPasses);
}

type Boxed = Box<dyn Extension>;

/// A list of passes that LLVM lends.
type Lent<List> = ManuallyDrop<List>;

/// The `Place` of `bridge/pipeline.cpp`, which alone makes its values.
#[repr(C)]
#[allow(dead_code)]
enum Place {
    Start,
    BeforeVectorizer,
    End,
    FullLink,
}

/// The `Hooks` of `bridge/pipeline.cpp`.
#[repr(C)]
struct Hooks {
    parse_module: extern "C" fn(&Boxed, PassBuilder, Lent<ModulePasses>, Buffer) -> bool,
    parse_function: extern "C" fn(&Boxed, PassBuilder, Lent<FunctionPasses>, Buffer) -> bool,
    parse_whole: extern "C" fn(&Boxed, PassBuilder, Lent<ModulePasses>, Buffer) -> bool,
    extend: extern "C" fn(&Boxed, PassBuilder, Lent<ModulePasses>, Place, u32, u32, bool),
    extend_inliner: extern "C" fn(&Boxed, PassBuilder, Lent<FunctionPasses>, u32, u32),
    drop: unsafe extern "C" fn(*mut c_void),
}

static HOOKS: Hooks =
    Hooks { parse_module, parse_function, parse_whole, extend, extend_inliner, drop: drop_boxed::<Boxed> };

impl PassBuilder {
    /// Hands an extension to the builder.
    pub fn register(self, extension: impl Extension) {
        unsafe extern "C" {
            fn hedra_register_extension(builder: PassBuilder, extension: *mut c_void, hooks: *const c_void);
        }
        let boxed: Box<Boxed> = Box::new(Box::new(extension));
        // SAFETY: the builder takes the box, and passes it only to the hooks.
        unsafe { hedra_register_extension(self, Box::into_raw(boxed).cast(), (&raw const HOOKS).cast()) }
    }
}

/// Takes the text from the bridge, and lets no panic out.
fn parse(text: Buffer, parser: impl FnOnce(&str) -> bool) -> bool {
    // SAFETY: the bridge hands over a buffer of its own making.
    let text = unsafe { String::receive(text) };
    catch_unwind(AssertUnwindSafe(|| parser(&text))).unwrap_or(false)
}

extern "C" fn parse_module(
    this: &Boxed,
    builder: PassBuilder,
    mut list: Lent<ModulePasses>,
    text: Buffer,
) -> bool {
    parse(text, |text| this.parse_module_pass(builder, text, &mut list))
}

extern "C" fn parse_function(
    this: &Boxed,
    builder: PassBuilder,
    mut list: Lent<FunctionPasses>,
    text: Buffer,
) -> bool {
    parse(text, |text| this.parse_function_pass(builder, text, &mut list))
}

extern "C" fn parse_whole(
    this: &Boxed,
    builder: PassBuilder,
    mut list: Lent<ModulePasses>,
    text: Buffer,
) -> bool {
    parse(text, |text| this.parse_pipeline(builder, text, &mut list))
}

extern "C" fn extend(
    this: &Boxed,
    builder: PassBuilder,
    mut list: Lent<ModulePasses>,
    place: Place,
    speed: u32,
    size: u32,
    thin_pre_link: bool,
) {
    let position = match place {
        Place::Start => Position::Start,
        Place::BeforeVectorizer => Position::BeforeVectorizer { thin_pre_link },
        Place::End => Position::End,
        Place::FullLink => Position::FullLink,
    };
    contain_panic(|| this.extend(builder, position, Level { speed, size }, &mut list));
}

extern "C" fn extend_inliner(
    this: &Boxed,
    builder: PassBuilder,
    mut list: Lent<FunctionPasses>,
    speed: u32,
    size: u32,
) {
    contain_panic(|| this.extend_inliner(builder, Level { speed, size }, &mut list));
}

/// After a panic the pipeline is LLVM's own, and the panic's message has been printed.
fn contain_panic(extend: impl FnOnce()) {
    let _ = catch_unwind(AssertUnwindSafe(extend));
}
