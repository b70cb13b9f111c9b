use crate::{Field, Pairing};

/// The circle method: one place stays put while the others turn. With an odd number, that place is the bye.
pub fn pair(field: &Field, stage: u32) -> Vec<Pairing> {
    let count = field.entrants.len();
    let circle = count.next_multiple_of(2) - 1;
    let pivot = circle - stage as usize;
    let facing = (1..=circle / 2).map(|step| [(pivot + step) % circle, (pivot + circle - step) % circle]);
    let with_the_fixed_place = (circle < count).then_some([pivot, circle]);
    let meetings = facing.chain(with_the_fixed_place).map(|[one, other]| {
        // This gives everyone each colour equally often, to within one game.
        let (lower, higher) = (one.min(other), one.max(other));
        field.meeting(stage, if (lower + higher) % 2 == 1 { [lower, higher] } else { [higher, lower] })
    });
    meetings.chain((circle == count).then(|| Pairing::bye(stage, pivot, false))).collect()
}
