//! Who decides an obstacle's response.

use super::small_map::SmallMap;
use crate::search::Candidate;
use crate::{Collision, DVec2, Error, MoveOptions, Reply, Response};

/// Gives each obstacle's response, which is never [`Response::Default`].
pub(crate) trait Filter {
    /// The answer for this obstacle, which is the same throughout a move.
    fn response(&mut self, obstacle: &Candidate) -> Response;

    /// Notes that a custom response has chosen to let the mover through, as `Pass` or `Ignore`.
    fn waive(&mut self, obstacle: &Candidate, response: Response);

    /// The response that is in force: the answer, unless it has been waived.
    fn effect(&mut self, obstacle: &Candidate) -> Response;
}

/// The response of the first entry of `table` that shares a bit with the obstacle's layer.
pub(crate) fn look_up(table: &[(u32, Response)], obstacle: &Candidate) -> Response {
    let entry = table.iter().find(|(layers, _)| layers & obstacle.traits.layer != 0);
    entry.map_or(Response::Ignore, |&(_, response)| response)
}

/// Asks the custom callback about a collision. `None` means that it lets the mover through, which
/// `filter` then remembers.
#[cold]
pub(crate) fn ask_custom(
    options: &mut MoveOptions<'_>,
    filter: &mut dyn Filter,
    tag: u32,
    obstacle: &Candidate,
    collision: &Collision,
    target: DVec2,
) -> Result<Option<Reply>, Error> {
    let custom = options.custom.as_mut().ok_or(Error::NoCustomCallback(tag))?;
    let response = match custom(tag, collision, target) {
        Reply::Respond(Response::Custom(tag)) => return Err(Error::NotBuiltIn(tag)),
        Reply::Respond(response) => response.resolved(obstacle.traits.sensor),
        reply => return Ok(Some(reply)),
    };
    if !response.is_solid() {
        filter.waive(obstacle, response);
        return Ok(None);
    }
    Ok(Some(Reply::Respond(response)))
}

/// One built-in response for every solid.
impl Filter for Response {
    #[inline]
    fn response(&mut self, obstacle: &Candidate) -> Response {
        if obstacle.traits.sensor { Self::Pass } else { self.resolved(false) }
    }

    fn waive(&mut self, _: &Candidate, _: Response) {
        unreachable!("a custom response goes through `Asking`");
    }

    #[inline]
    fn effect(&mut self, obstacle: &Candidate) -> Response {
        self.response(obstacle)
    }
}

/// A function, which is asked once about each obstacle.
pub(crate) struct Asking<'a> {
    ask: &'a mut dyn FnMut(&Candidate) -> Response,
    /// The answer and the effect.
    known: SmallMap<(Response, Response)>,
}

impl<'a> Asking<'a> {
    pub fn new(ask: &'a mut dyn FnMut(&Candidate) -> Response) -> Self {
        Self { ask, known: SmallMap::default() }
    }

    fn entry(&mut self, obstacle: &Candidate) -> &mut (Response, Response) {
        self.known.entry(obstacle.order, || {
            let response = (self.ask)(obstacle).resolved(obstacle.traits.sensor);
            (response, response)
        })
    }
}

impl Filter for Asking<'_> {
    fn response(&mut self, obstacle: &Candidate) -> Response {
        self.entry(obstacle).0
    }

    fn waive(&mut self, obstacle: &Candidate, response: Response) {
        self.entry(obstacle).1 = response;
    }

    fn effect(&mut self, obstacle: &Candidate) -> Response {
        self.entry(obstacle).1
    }
}
