//! A bound on a search, counted in work so that every machine gives the same result.

pub struct Budget {
    left: u64,
}

impl Budget {
    pub fn new(left: u64) -> Budget {
        Budget { left }
    }

    /// False once it has run out.
    pub fn spend(&mut self, work: usize) -> bool {
        self.left = self.left.saturating_sub(work as u64);
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }
}
