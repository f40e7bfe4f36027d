//! The `arrays` of a file: new arrays, and new shapes for those that exist.

use std::collections::BTreeMap;

use hedra_isl::{Aff, Dim, Id, Map, MultiAff, PwAff, PwMultiAff, Set, Val};
use hedra_scop::{Array, ArrayId, ArrayKind, Extent, Scop, Storage, Type, TypeId, TypeKind};

use crate::error::Result;
use crate::json::Json;

/// For each array that got a new shape, from its old subscripts to the new ones of the same element.
pub(crate) type Reshaped = BTreeMap<ArrayId, Map>;

const WRONG_SIZE: &str = "Array has not the right size.";

pub(crate) fn import(file: &Json<'_>, scop: &mut Scop) -> Result<Reshaped> {
    let mut reshaped = Reshaped::new();
    let Some(list) = file.optional("arrays") else { return Ok(reshaped) };
    let entries = list.items()?;
    let own = scop.arrays.values().filter(|array| matches!(array.kind, ArrayKind::Memory(_)));
    let own: Vec<_> = own.map(|array| array.name.clone()).collect();
    let expected = format!("an entry for each of {}", own.join(", "));
    if !entries.is_empty() && entries.len() < own.len() {
        return Err(list.fault("Not enough array entries in JScop file.", expected));
    }
    let mut names = Vec::new();
    for entry in &entries {
        let name = entry.field("name", "Array has no key 'name'.")?;
        if names.contains(&name.text()?) {
            return Err(name.fault("JScop file has two entries for one array.", "a name of its own"));
        }
        names.push(name.text()?);
        let (sizes, ty) = (
            entry.field("sizes", "Array has no key 'sizes'.")?,
            entry.field("type", "Array has no key 'type'.")?,
        );
        match scop.array_named(name.text()?).filter(|&id| !scop.arrays[id].is_scalar()) {
            Some(id) => reshaped.extend(update(scop, id, &sizes, &ty)?.map(|subscripts| (id, subscripts))),
            None => add(scop, entry, &name, &sizes, &ty)?,
        }
    }
    match own.iter().find(|name| !entries.is_empty() && !names.contains(&name.as_str())) {
        Some(name) => {
            Err(list.fault_with(format!("No match for array '{name}' in JScop."), expected, names.join(", ")))
        }
        None => Ok(reshaped),
    }
}

fn add(scop: &mut Scop, entry: &Json<'_>, name: &Json<'_>, sizes: &Json<'_>, ty: &Json<'_>) -> Result<()> {
    if scop.unused_name(name.text()?) != name.text()? {
        return Err(name.fault("Array has a name that is taken.", "a name that no statement or scalar has"));
    }
    let extents = read_extents(sizes, scop)?;
    if extents.iter().any(Option::is_none) {
        let summary = format!("No match for array '{}' in the SCoP.", name.text()?);
        return Err(sizes.fault_with(summary, "all the sizes of a new array", "\"*\""));
    }
    let fixed = extents.iter().flatten().all(|extent| constant(extent).is_some());
    let storage = match entry.optional("allocation") {
        None if fixed => Storage::Stack,
        Some(place) if fixed && place.text()? == "stack" => Storage::Stack,
        Some(place) if place.text()? != "heap" => {
            return Err(place.fault(
                "Array has not a valid allocation.",
                "\"heap\", or \"stack\" if its sizes are constant",
            ));
        }
        _ => Storage::Heap,
    };
    let element = element_type(ty, scop)?;
    scop.arrays.push(Array {
        name: name.text()?.to_owned(),
        kind: ArrayKind::New(storage),
        element,
        extents,
    });
    Ok(())
}

fn element_type(text: &Json<'_>, scop: &mut Scop) -> Result<TypeId> {
    let name = text.text()?;
    let has_elements = |id: &TypeId| scop.arrays.values().any(|array| array.element == *id);
    if let Some(id) =
        scop.types.ids().into_iter().filter(has_elements).find(|&id| scop.types[id].text == name)
    {
        return Ok(id);
    }
    let (kind, bits) = match name {
        "i1" | "i8" | "i16" | "i32" | "i64" | "i128" => (TypeKind::Integer, name[1..].parse().unwrap_or(8)),
        "half" | "bfloat" => (TypeKind::Float, 16),
        "float" => (TypeKind::Float, 32),
        "double" => (TypeKind::Float, 64),
        "x86_fp80" => (TypeKind::Float, 80),
        "fp128" | "ppc_fp128" => (TypeKind::Float, 128_u64),
        _ => {
            let summary = format!(
                "Textual representation can not be parsed: {name}\nError while parsing element type for new array."
            );
            return Err(text
                .fault(summary, "an integer or floating-point type of LLVM, or the type of another array"));
        }
    };
    let known = scop.types.ids().into_iter().find(|&id| scop.types[id].text == name);
    let bytes = bits.div_ceil(8).next_power_of_two();
    Ok(known.unwrap_or_else(|| scop.types.push(Type { kind, text: name.to_owned(), bits, bytes })))
}

fn read_extents(sizes: &Json<'_>, scop: &Scop) -> Result<Vec<Option<Extent>>> {
    let extent = |(at, size): (usize, &Json<'_>)| match size.value.as_str() {
        Some("*") if at == 0 => Ok(None),
        _ => read_extent(size, at, scop).map(Some),
    };
    sizes.items()?.iter().enumerate().map(extent).collect()
}

/// A number, a size or a parameter as printouts spell it, or an isl function of the parameters.
fn read_extent(size: &Json<'_>, at: usize, scop: &Scop) -> Result<Extent> {
    let text = size.value.as_str().map_or_else(|| size.value.to_string(), |text| text.trim().to_owned());
    let parameters = Set::universe(&scop.parameter_space());
    if let Ok(number) = text.parse::<i64>() {
        if number <= 0 {
            return Err(size.fault(format!("The size at index {at} is =< 0."), "a positive size"));
        }
        return Ok(PwAff::val_on_domain(&parameters, &Val::int(&scop.ctx, number)).into());
    }
    let mut extents = scop.arrays.values().flat_map(|array| array.extents.iter().flatten());
    if let Some(extent) = extents.find(|extent| extent.text == text) {
        return Ok(extent.clone());
    }
    if let Some(parameter) =
        scop.parameters.iter().find(|parameter| parameter.text == text || parameter.name == text)
    {
        let size = PwAff::param_on_domain_id(&parameters, &Id::new(&scop.ctx, &parameter.name));
        return Ok(Extent { size, text: parameter.text.clone() });
    }
    let function =
        text.contains('{').then(|| size.isl("size", |text| PwAff::parse(&scop.ctx, text))).transpose()?;
    let function =
        function.map(|function| function.project_domain_on_params().align_params(&parameters.space()));
    let is_ours = |function: &PwAff| function.domain_space().is_equal(&parameters.space()) == Ok(true);
    let expected = "a positive integer, a parameter, or an isl function of the parameters";
    function.filter(is_ours).map(Extent::from).ok_or_else(|| size.fault(WRONG_SIZE, expected))
}

fn constant(extent: &Extent) -> Option<Val> {
    let most = extent.size.max_val();
    (most.is_int() == Ok(true) && most.is_equal(&extent.size.min_val()) == Ok(true)).then_some(most)
}

/// Gives an array the sizes of its entry in the file. If that changes its shape, returns the map from old subscripts to
/// new ones.
fn update(scop: &mut Scop, id: ArrayId, sizes: &Json<'_>, ty: &Json<'_>) -> Result<Option<Map>> {
    let old = scop.arrays[id].clone();
    let element = &scop.types[old.element].text;
    if ty.text()? != element {
        let summary = format!("Array has not a valid type.\nNo match for array '{}' in JScop.", old.name);
        return Err(ty.fault(summary, format!("\"{element}\"")));
    }
    let texts = |array: &Array| -> Vec<String> {
        array
            .extents
            .iter()
            .map(|extent| extent.as_ref().map_or("*".into(), |extent| extent.text.clone()))
            .collect()
    };
    let new = Array { extents: read_extents(sizes, scop)?, ..old.clone() };
    let (old_texts, new_texts) = (texts(&old), texts(&new));
    if old_texts == new_texts {
        return Ok(None);
    }
    let wrong = || sizes.fault_with(WRONG_SIZE, format!("{old_texts:?}"), sizes.value);
    let is_new = matches!(old.kind, ArrayKind::New(_));
    let fits_new = new.extents.len() == old.extents.len() && new.extents.iter().all(Option::is_some);
    if is_new && !fits_new || scop.statements.values().any(|statement| statement.lanes.is_some()) {
        return Err(wrong());
    }
    let subscripts = if is_new || old_texts.get(1..) == new_texts.get(1..) {
        None
    } else {
        let ((from, _), (to, within)) = offsets(scop, &old).zip(offsets(scop, &new)).ok_or_else(wrong)?;
        Some(from.apply_range(&to.intersect_domain(&within).reverse()).checked()?)
    };
    scop.arrays[id] = new;
    if let Some(subscripts) = &subscripts {
        move_ranges_and_loads(scop, id, subscripts);
    }
    Ok(subscripts)
}

/// For an array of constant sizes: the map from subscripts to linear offsets, and the subscripts that are in bounds.
fn offsets(scop: &Scop, array: &Array) -> Option<(Map, Set)> {
    let space = array.space(&scop.ctx);
    let (mut offset, mut within) =
        (array.extents.first().map(|_| Aff::var(&space, 0))?, Set::universe(&space));
    for (at, extent) in array.extents.iter().enumerate().skip(1) {
        let size = constant(extent.as_ref()?)?;
        offset = offset.scale_val(&size).add(&Aff::var(&space, at));
        within = within.lower_bound_si(Dim::Set, at, 0).upper_bound_val(
            Dim::Set,
            at,
            &size.sub(&Val::int(&scop.ctx, 1)),
        );
    }
    Some((MultiAff::from_aff(&offset).as_map(), within))
}

fn move_ranges_and_loads(scop: &mut Scop, id: ArrayId, subscripts: &Map) {
    let moved = |element: &PwMultiAff| element.as_set().apply(subscripts).lexmin_pw_multi_aff();
    let ranges =
        scop.alias_groups.iter_mut().flat_map(|group| group.written.iter_mut().chain(&mut group.read_only));
    for range in ranges.filter(|range| range.array == id) {
        (range.first, range.end) = (moved(&range.first), moved(&range.end));
    }
    let targets = scop.invariant_loads.iter_mut().flat_map(|load| {
        let read = load.accesses.iter_mut().flat_map(|it| it.original.iter_mut().chain(&mut it.changed));
        read.chain(&mut load.earlier_writes)
    });
    for target in targets.filter(|target| target.array == id) {
        target.relation = target.relation.apply_range(subscripts);
    }
}
