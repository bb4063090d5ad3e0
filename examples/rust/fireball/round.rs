//! What the first token of a scene does in its turn: look, cast and move.

use std::io::Write;

use collide_grid::{
    CollisionMethod, Cover, CoverLevel, CoverRule, Options, Reach, Scene, TemplateId, TokenId,
    WallKind,
};

use crate::Outcome;

/// The scene's own settings.
const USUAL: Options = Options::new();

/// Prints how far each other token is, whether it is seen, and its cover. Gives the cover of the
/// first that has some, and can still be shot at.
pub fn look(scene: &Scene, hero: TokenId, out: &mut impl Write) -> Outcome<Option<Cover>> {
    writeln!(out, "\nThe {} looks around.", scene.token(hero)?.name)?;
    writeln!(out, "{:16}{:>10}{:>10}{:>16}", "", "distance", "seen", "cover")?;
    let mut partial = None;
    for (id, token) in scene.tokens().filter(|&(id, _)| id != hero) {
        let distance = scene.distance(hero, id, USUAL)?;
        let seen = if scene.can_see(hero, id, WallKind::Sight, USUAL)? { "yes" } else { "no" };
        let cover = scene.cover(hero, id, CoverRule::Dnd5e, &[], USUAL)?;
        writeln!(out, "{:16}{distance:10.0}{seen:>10}{:>16}", token.name, cover.level.name())?;
        if !matches!(cover.level, CoverLevel::None | CoverLevel::Total) {
            partial.get_or_insert(cover);
        }
    }
    Ok(partial)
}

/// Prints who a fireball hits under each method, and by how much.
pub fn cast(scene: &Scene, fireball: TemplateId, out: &mut impl Write) -> Outcome {
    let by = |method| Options::new().collision_method(method).blocked_by_walls(true);
    let columns = [
        ("center", by(CollisionMethod::Center)),
        ("grid spaces", by(CollisionMethod::GridSpaces)),
        ("area", by(CollisionMethod::Area)),
        ("area, no walls", by(CollisionMethod::Area).blocked_by_walls(false)),
    ];
    let mut hit: Vec<TokenId> = Vec::new();
    for (_, options) in columns {
        hit.extend(scene.get_tokens(fireball, options)?);
    }
    if hit.is_empty() {
        return Ok(writeln!(out, "No one is hit.")?);
    }
    writeln!(out, "{:16}{}", "", columns.map(|(title, _)| format!("{title:>16}")).concat())?;
    for (id, token) in scene.tokens().filter(|(id, _)| hit.contains(id)) {
        write!(out, "{:16}", token.name)?;
        for (_, options) in columns {
            match scene.ratio(fireball, id, options)? {
                0.0 => write!(out, "{:>16}", "-")?,
                ratio => write!(out, "{:15.1}%", 100.0 * ratio)?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Prints where three cells' worth of movement can take a token, and the way to the first such cell.
pub fn walk(scene: &Scene, hero: TokenId, out: &mut impl Write) -> Outcome<Option<Reach>> {
    let Some(size) = scene.grid().size() else { return Ok(None) };
    let budget = 3.0 * size / scene.pixels_per_unit();
    let everyone: Vec<_> = scene.tokens().map(|(id, _)| id).collect();
    let reach = scene.reachable(hero, budget, &everyone, USUAL)?;
    writeln!(out, "\nA move of {budget:.0} can end in {} cells.", reach.len())?;

    let (goal, cost) = reach.iter().next().ok_or("a token can always stay where it is")?;
    let path = reach.path_to(goal).unwrap_or_default();
    let (row, column, steps) = (goal.row, goal.column, path.len());
    writeln!(
        out,
        "The way to row {row}, column {column} takes {steps} steps, and costs {cost:.0}."
    )?;
    for template in scene.check_move(hero, &path, USUAL)?.entered {
        writeln!(out, "It enters the {}.", scene.template(template)?.name)?;
    }
    Ok(Some(reach))
}
