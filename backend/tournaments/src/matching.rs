use mwmatching::Matching;

/// Pairs of indices, the lower first and in its order.
pub struct Pairs {
    pub pairs: Vec<[usize; 2]>,
    /// Set if the number is odd.
    pub left_out: Option<usize>,
}

/// The cheapest way to pair off `count` players. A cost of `None` rules that choice out, and the answer is
/// `None` if no way is left. Costs must stay under 100 million, since the library adds several in an `i32`.
pub fn cheapest(
    count: usize,
    of_meeting: impl Fn(usize, usize) -> Option<i32>,
    of_leaving_out: impl Fn(usize) -> Option<i32>,
) -> Option<Pairs> {
    // Being left out is a meeting with one more player, who is nobody.
    let places = count.next_multiple_of(2);
    let edge = |first, second| {
        let cost = if second == count { of_leaving_out(first) } else { of_meeting(first, second) };
        Some((first, second, cost?))
    };
    let costs: Vec<_> =
        (0..places).flat_map(|second| (0..second).filter_map(move |first| edge(first, second))).collect();
    let dearest = costs.iter().map(|&(.., cost)| cost).max()?;
    let weights = costs.into_iter().map(|(first, second, cost)| (first, second, 1 + dearest - cost));
    let mates = Matching::new(weights.collect()).max_cardinality().solve();
    if mates.len() < places || mates.contains(&mwmatching::SENTINEL) {
        return None;
    }
    let pairs = mates.iter().enumerate().filter(|&(first, &second)| first < second && second < count);
    Some(Pairs {
        pairs: pairs.map(|(first, &second)| [first, second]).collect(),
        left_out: mates.get(count).copied(),
    })
}
