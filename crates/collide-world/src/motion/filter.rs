//! Who decides an obstacle's response.

use super::ledger::Ledger;
use crate::Response;
use crate::search::Candidate;

pub(crate) trait Filter {
    /// The answer for this obstacle, which is the same throughout a move.
    fn response(&mut self, obstacle: &Candidate) -> Response;

    /// Notes that a custom response has chosen to let the mover through, as `Pass` or `Ignore`.
    fn waive(&mut self, obstacle: &Candidate, response: Response);

    /// The response that is in force: the answer, unless it has been waived.
    fn effect(&mut self, obstacle: &Candidate) -> Response;
}

/// One built-in response for every solid.
impl Filter for Response {
    #[inline]
    fn response(&mut self, obstacle: &Candidate) -> Response {
        if obstacle.traits.sensor { Self::Pass } else { *self }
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
    known: Ledger<(Response, Response)>,
}

impl<'a> Asking<'a> {
    pub fn new(ask: &'a mut dyn FnMut(&Candidate) -> Response) -> Self {
        Self { ask, known: Ledger::default() }
    }

    fn entry(&mut self, obstacle: &Candidate) -> &mut (Response, Response) {
        self.known.entry(obstacle.order, || {
            let response = (self.ask)(obstacle);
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
