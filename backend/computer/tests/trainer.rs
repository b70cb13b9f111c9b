//! Holds the network against what the trainer made of stored positions, with the same weights.
#![cfg(test)]

use safetensors::SafeTensors;
use sneaky_computer::fast::{Play, Point};
use sneaky_computer::network::{PARTS, Secrets, Sight, Stance, TRAINED};

struct Stored<'a> {
    file: &'a SafeTensors<'a>,
    batch: &'a str,
    position: usize,
}

impl Stored<'_> {
    fn numbers(&self, name: &str) -> Vec<f32> {
        let tensor = self.file.tensor(&format!("{}.{name}", self.batch)).unwrap();
        let bytes = tensor.data().chunks(tensor.data().len() / tensor.shape()[0]).nth(self.position).unwrap();
        bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn rows<const N: usize>(&self, name: &str) -> Vec<[f32; N]> {
        self.numbers(name).as_chunks().0.to_vec()
    }

    fn assert_near(&self, name: &str, ours: impl IntoIterator<Item = f32>) {
        let (ours, theirs) = (ours.into_iter().collect::<Vec<_>>(), self.numbers(name));
        assert_eq!(ours.len(), theirs.len(), "{name}");
        for (ours, theirs) in ours.into_iter().zip(theirs) {
            assert!((ours - theirs).abs() < 2e-3, "{} {name}: {ours} against {theirs}", self.batch);
        }
    }
}

#[test]
fn the_network_computes_what_the_trainer_does() {
    let file = &SafeTensors::deserialize(include_bytes!("../positions.safetensors")).unwrap();
    let logit = |chance: f32| (chance / (1.0 - chance)).ln();
    for (batch, lines) in [("standard", 5), ("variant", 7)] {
        for stored in (0..9).map(|position| Stored { file, batch, position }) {
            let sight = Sight {
                points: stored.rows("points"),
                own_lines: stored.rows("own_lines"),
                opposing_lines: stored.rows("opposing_lines"),
                table: stored.rows("table")[0],
                stance: Stance::Hurried,
                possible_charms: 0,
                ending_chance_from_tiles: 0.0,
            };
            let point = |at: f32| (at >= 0.0).then(|| Point::new(at as usize / lines, at as usize % lines));
            let charms = stored.rows("charm_points")[0].map(point);
            let secrets = Secrets { charms, inputs: stored.rows("secrets")[0], ending_wins: false };
            let judged = &TRAINED.judge(&sight);
            let of_part = |part| sight.lattice().map(move |point| judged.part_logit(part, point));
            stored.assert_near("parts", (0..PARTS).flat_map(of_part));
            stored.assert_near("kinds", (0..Play::KINDS).map(|kind| judged.kind_logit(kind)));
            stored.assert_near("charms", sight.lattice().map(|point| judged.charm_logit(point)));
            stored.assert_near("ending", [logit(judged.ending_chance())]);
            stored.assert_near("playing_on", [logit(TRAINED.playing_on_chance(judged, &secrets))]);
        }
    }
}
