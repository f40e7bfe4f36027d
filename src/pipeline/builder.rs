//! Builds pipelines. A pass may stand at any level above its own: neighbours of one level share an adaptor.

use hedra_llvm::pipeline::{FunctionPasses, ModulePasses, PassBuilder, Passes};
use hedra_manager::Pipeline;
use hedra_manager::syntax::{self, Element};

use super::error::{Placed, Problem};
use super::lookup::{find, first_unknown, mentions_hedra, ready_for_llvm};
use super::stages::Stages;
use super::transaction::{Transaction, Work};
use super::{PipelineError, adaptors, phases};
use crate::Session;
use crate::passes::{Adaptor, Context, FunctionUnit, Kind, ModuleUnit, Preserved, ScopUnit, for_each_scop};

/// Makes pipelines from text.
pub(crate) struct Builder<'a> {
    pub session: &'a Session,
    pub llvm: PassBuilder,
}

/// Who runs an element, and on what.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Module,
    LlvmModule,
    Function,
    LlvmFunction,
    Scop,
}

impl Place {
    fn is_in_function(self) -> bool {
        !matches!(self, Self::Module | Self::LlvmModule)
    }
}

/// An element with its place.
type Item = (Place, Element);

fn text_of(items: &[Item]) -> String {
    syntax::join(items.iter().map(|(_, element)| element))
}

impl Builder<'_> {
    pub fn module_pipeline(&self, text: &str) -> Result<Pipeline<ModuleUnit>, PipelineError> {
        let build = || {
            let elements = parse(text)?;
            // A pipeline of LLVM's alone means just what it does in `opt`.
            if !mentions_hedra(&elements)
                && let Ok(passes) = ModulePasses::parse(self.llvm, &syntax::join(&elements))
            {
                let mut pipeline = Pipeline::default();
                pipeline.push_adaptor(passes.text(self.llvm), adaptors::llvm_on_module(passes));
                return Ok(pipeline);
            }
            self.module(&elements)
        };
        build().map_err(|placed| PipelineError::new(text, placed))
    }

    pub fn function_pipeline(&self, text: &str) -> Result<Pipeline<FunctionUnit>, PipelineError> {
        let build = || self.function(&self.place(&parse(text)?)?);
        build().map_err(|placed| PipelineError::new(text, placed))
    }

    /// Gives each element its place, and spells out Polly's phases.
    fn place(&self, elements: &[Element]) -> Result<Vec<Item>, Placed> {
        let mut items = Vec::new();
        for element in elements {
            let element = &ready_for_llvm(element);
            let kind = find(element);
            if element.inner.is_some() && !matches!(kind, None | Some(Kind::Adaptor(_))) {
                return Err((element.column, Problem::UnexpectedPipeline(element.label.clone())));
            }
            let place = match kind {
                Some(Kind::Phases { defaults }) => {
                    let parameters = element.parameters().unwrap_or_default();
                    let text = phases::translate(parameters, defaults, &self.session.env().options.phases)
                        .map_err(|error| (element.column, Problem::Phases(error)))?;
                    items.extend(self.place(&expand(element, &text)?)?);
                    continue;
                }
                Some(Kind::Module(_)) => Place::Module,
                Some(Kind::Scop(_) | Kind::ScopAnalysis { .. } | Kind::Adaptor(Adaptor::Scop)) => Place::Scop,
                Some(_) => Place::Function,
                None if element.label == "module" => Place::Module,
                None if element.label == "function" => Place::Function,
                None if self.llvm_function_passes(&element.to_string()).is_ok() => Place::LlvmFunction,
                None => Place::LlvmModule,
            };
            items.push((place, element.clone()));
        }
        Ok(items)
    }

    fn module(&self, elements: &[Element]) -> Result<Pipeline<ModuleUnit>, Placed> {
        let mut pipeline = Pipeline::default();
        // An explicit `function(...)` finishes all functions before the next pass starts.
        let shares_adaptor = |(place, element): &Item| place.is_in_function() && element.label != "function";
        for run in self.place(elements)?.chunk_by(|left, right| shares_adaptor(left) && shares_adaptor(right))
        {
            match run {
                [(Place::LlvmModule, element)] => {
                    let passes = self.llvm_module_passes(element)?;
                    pipeline.push_adaptor(passes.text(self.llvm), adaptors::llvm_on_module(passes));
                }
                [(Place::Module, element)] => match find(element) {
                    Some(Kind::Module(pass)) => pipeline.push(&element.label, pass),
                    _ => {
                        let inner = self.module(inner_of(element)?)?;
                        pipeline.push_adaptor(inner.to_string(), inner);
                    }
                },
                _ => {
                    let inner = self.function(run)?;
                    pipeline.push_adaptor(format!("function({inner})"), adaptors::on_each_function(inner));
                }
            }
        }
        Ok(pipeline)
    }

    fn function(&self, items: &[Item]) -> Result<Pipeline<FunctionUnit>, Placed> {
        let mut pipeline = Pipeline::default();
        for run in items.chunk_by(|left, right| left.0 == right.0 && left.0 != Place::Function) {
            let Some((place, first)) = run.first() else { continue };
            match place {
                Place::Function => self.push_function_pass(&mut pipeline, first)?,
                Place::LlvmFunction => {
                    let passes = self
                        .llvm_function_passes(&text_of(run))
                        .map_err(|problem| (first.column, problem))?;
                    pipeline.push_adaptor(passes.text(self.llvm), adaptors::llvm_on_function(passes));
                }
                Place::Scop => {
                    let mut inner = Pipeline::default();
                    run.iter().try_for_each(|(_, element)| self.push_scop_pass(&mut inner, element))?;
                    let text = format!("scop({inner})");
                    pipeline.push_adaptor(text, move |unit: &mut _, cx: &mut Context<'_, _>| {
                        for_each_scop(unit, cx, &inner)
                    });
                }
                Place::Module | Place::LlvmModule => {
                    if *place == Place::LlvmModule {
                        self.llvm_module_passes(first)?;
                    }
                    return Err((first.column, Problem::ModulePassInFunction(first.label.clone())));
                }
            }
        }
        Ok(pipeline)
    }

    fn push_function_pass(
        &self,
        pipeline: &mut Pipeline<FunctionUnit>,
        element: &Element,
    ) -> Result<(), Placed> {
        let nested = |elements: &[Element]| self.function(&self.place(elements)?);
        match find(element) {
            Some(Kind::Function(pass)) => pipeline.push(&element.label, pass),
            Some(Kind::Adaptor(Adaptor::Transaction(turn))) => {
                let (text, work) = match &element.inner {
                    Some(inner) => {
                        nested(inner).map(|it| (format!("{}({it})", element.label), Work::Given(it)))?
                    }
                    None => (element.label.clone(), Work::Usual(self.stages(element)?)),
                };
                pipeline.push_adaptor(text, Transaction { session: self.session.clone(), turn, work });
            }
            Some(Kind::Adaptor(adaptor @ (Adaptor::IfGenerated | Adaptor::IfOutlined))) => {
                let holds = if adaptor == Adaptor::IfGenerated {
                    adaptors::has_generated
                } else {
                    adaptors::is_outlined
                };
                let inner = nested(inner_of(element)?)?;
                pipeline.push_adaptor(format!("{}({inner})", element.label), adaptors::only_if(holds, inner));
            }
            _ => {
                let inner = nested(inner_of(element)?)?;
                pipeline.push_adaptor(inner.to_string(), inner);
            }
        }
        Ok(())
    }

    /// Hedra's own stages, with the phases that options add.
    fn stages(&self, hedra: &Element) -> Result<Stages, Placed> {
        let added = phases::added_to_hedra(&self.session.preset_env().options.phases);
        let [after_preparation, before_planning, after_planning, before_lowering] =
            added.map(|text| if text.is_empty() { Ok(Vec::new()) } else { expand(hedra, &text) });
        let on_scops = |elements: Vec<Element>| {
            let mut pipeline = Pipeline::default();
            elements.iter().try_for_each(|it| self.push_scop_pass(&mut pipeline, it)).map(|()| pipeline)
        };
        Ok(Stages {
            after_preparation: self.function(&self.place(&after_preparation?)?)?,
            before_planning: on_scops(before_planning?)?,
            after_planning: on_scops(after_planning?)?,
            before_lowering: on_scops(before_lowering?)?,
        })
    }

    fn push_scop_pass(&self, pipeline: &mut Pipeline<ScopUnit>, element: &Element) -> Result<(), Placed> {
        match find(element) {
            Some(Kind::Adaptor(Adaptor::Scop)) => {
                inner_of(element)?.iter().try_for_each(|inner| self.push_scop_pass(pipeline, inner))?;
            }
            _ if element.inner.is_some() => return Err(self.not_a_scop_pass(element)),
            Some(Kind::Scop(pass)) => pipeline.push(&element.label, pass),
            None if element.label == "invalidate<all>" => {
                pipeline.push(&element.label, |_: &mut _, _: &mut Context<'_, _>| Ok(Preserved::none()));
            }
            _ => return Err(self.not_a_scop_pass(element)),
        }
        Ok(())
    }

    fn not_a_scop_pass(&self, element: &Element) -> Placed {
        self.unknown_or(element, Problem::NotAScopPass(element.to_string()))
    }

    fn llvm_function_passes(&self, text: &str) -> Result<FunctionPasses, Problem> {
        // LLVM takes a loop pass in a function pipeline only from the second place on, or inside `function`.
        let parse = |text: &str| FunctionPasses::parse(self.llvm, text);
        parse(text).or_else(|_| parse(&format!("function({text})"))).map_err(Problem::Llvm)
    }

    fn llvm_module_passes(&self, element: &Element) -> Result<ModulePasses, Placed> {
        ModulePasses::parse(self.llvm, &element.to_string())
            .map_err(|error| self.unknown_or(element, Problem::Llvm(error)))
    }

    /// A misspelled name explains a refusal better than anything else.
    fn unknown_or(&self, element: &Element, problem: Problem) -> Placed {
        first_unknown(std::slice::from_ref(element), self.llvm).unwrap_or((element.column, problem))
    }
}

fn parse(text: &str) -> Result<Vec<Element>, Placed> {
    syntax::parse(text).map_err(|error| (error.column, Problem::Syntax(error.problem)))
}

/// Parses the text that `alias` stands for. Its passes have the alias's column.
fn expand(alias: &Element, text: &str) -> Result<Vec<Element>, Placed> {
    fn move_to(elements: &mut [Element], column: usize) {
        for element in elements {
            element.column = column;
            move_to(element.inner.as_deref_mut().unwrap_or_default(), column);
        }
    }
    let mut elements = parse(text).map_err(|(_, problem)| (alias.column, problem))?;
    move_to(&mut elements, alias.column);
    Ok(elements)
}

fn inner_of(element: &Element) -> Result<&[Element], Placed> {
    element.inner.as_deref().ok_or_else(|| (element.column, Problem::MissingPipeline(element.label.clone())))
}
