//! Reads the header's constants, types and prototypes.
//!
//! It knows only the few forms of C that cbindgen writes, and refuses any other.

use anyhow::{Context, Result, bail};

/// A field or a parameter, such as `const struct collide_moved **moved`.
#[derive(Clone)]
pub struct Variable {
    pub c_type: String,
    pub is_const: bool,
    pub pointers: usize,
    pub name: String,
}

pub enum Declaration {
    Opaque {
        name: String,
    },
    Alias(Variable),
    Struct {
        name: String,
        fields: Vec<Variable>,
    },
    Callback {
        name: String,
        returned: Variable,
        parameters: Vec<Variable>,
    },
    /// One that returns a status. The few others are left to each binding.
    Function {
        name: String,
        parameters: Vec<Variable>,
    },
}

pub struct Header {
    /// Names and values, both without the prefix.
    pub constants: Vec<(String, String)>,
    pub declarations: Vec<Declaration>,
}

impl Header {
    pub fn parse(header: &str) -> Result<Self> {
        let code = without_comments(header);
        let mut declarations = Vec::new();
        for statement in statements(&code).split_terminator(';') {
            let parsed = match statement.trim().strip_prefix("typedef ") {
                Some(definition) => type_definition(definition).map(Some),
                None => function(statement),
            };
            declarations.extend(parsed.with_context(|| format!("in `{statement}`"))?);
        }
        Ok(Self { constants: code.lines().filter_map(constant).collect(), declarations })
    }
}

/// `collide_ray_hit` as `RayHit`.
pub fn class_name(c_name: &str) -> String {
    c_name.split('_').skip(1).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn without_comments(header: &str) -> String {
    let pieces = header.split("/*");
    pieces.map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code)).collect()
}

fn constant(line: &str) -> Option<(String, String)> {
    let (name, value) = line.strip_prefix("#define COLLIDE_")?.split_once(' ')?;
    (!name.contains('(')).then(|| (name.to_owned(), value.replace("COLLIDE_", "")))
}

/// The declarations on one line, each ended by a semicolon. A struct's fields end with commas.
fn statements(code: &str) -> String {
    let is_declaration = |line: &str| {
        !line.starts_with(['#', '}']) && !line.starts_with("extern") && !line.contains("((")
    };
    let mut statements = String::new();
    let mut in_struct = false;
    for line in code.lines() {
        if line.starts_with('}') && std::mem::take(&mut in_struct) {
            statements.push(';');
        } else if is_declaration(line) {
            in_struct |= line.ends_with('{');
            statements += &if in_struct { line.replace(';', ",") } else { line.to_owned() };
        }
    }
    statements
}

/// What follows `typedef`.
fn type_definition(text: &str) -> Result<Declaration> {
    if let Some((head, fields)) = text.split_once(" {") {
        let name = head.trim_start_matches("struct ").to_owned();
        return Ok(Declaration::Struct { name, fields: variables(fields.trim())? });
    }
    if let Some((head, parameters)) = text.split_once(")(") {
        let returned = variable(&head.replace("(*", ""))?;
        let (name, parameters) = (returned.name.clone(), variables(parameters)?);
        return Ok(Declaration::Callback { name, returned, parameters });
    }
    let alias = variable(text)?;
    let is_opaque = alias.c_type == alias.name;
    Ok(if is_opaque { Declaration::Opaque { name: alias.name } } else { Declaration::Alias(alias) })
}

fn function(prototype: &str) -> Result<Option<Declaration>> {
    let Some(rest) = prototype.trim().strip_prefix("collide_status ") else { return Ok(None) };
    let (name, parameters) = rest.split_once('(').context("it has no parameters")?;
    Ok(Some(Declaration::Function { name: name.to_owned(), parameters: variables(parameters)? }))
}

fn variables(text: &str) -> Result<Vec<Variable>> {
    text.trim_end_matches(')').split_terminator(',').map(variable).collect()
}

fn variable(text: &str) -> Result<Variable> {
    let words = text.split([' ', '*']).filter(|word| !["", "const", "struct"].contains(word));
    match words.collect::<Vec<_>>()[..] {
        [c_type, name] if !name.contains('[') => Ok(Variable {
            c_type: c_type.to_owned(),
            is_const: text.trim_start().starts_with("const "),
            pointers: text.matches('*').count(),
            name: name.to_owned(),
        }),
        _ => bail!("`{text}` is not a type and a name"),
    }
}
