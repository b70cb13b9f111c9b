//! Positions as the tensors that `trainer/network.py` and `trainer/loss.py` read by name.

use safetensors::Dtype;
use safetensors::tensor::TensorView;
use sneaky_computer::fast::{Play, Point, Points, ROLES};
use sneaky_computer::network::PARTS;

use super::round::Position;

#[derive(Default)]
pub struct Batch {
    positions: Vec<Position>,
    rounds: u32,
    wins: u32,
    turns: u32,
}

type Tensor = (Dtype, Vec<usize>, Vec<u8>);

impl Batch {
    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    pub fn add_round(&mut self, positions: Vec<Position>, is_won: bool, turns: u32) {
        self.positions.extend(positions);
        self.rounds += 1;
        self.wins += u32::from(is_won);
        self.turns += turns;
    }

    /// Of the first positions only, so that every batch has the same shape.
    pub fn into_safetensors(mut self, positions: usize) -> anyhow::Result<Vec<u8>> {
        self.positions.truncate(positions);
        let lines = self.positions.first().map_or(0, |first| first.sight.own_lines.len());
        let points = lines * lines;
        let flags = |at: &Position, set: Points| at.sight.lattice().map(move |point| point.is_in(set));
        let played_on =
            |at: &Position| Some(at.decision.as_ref()?.choice).filter(|choice| choice.play() != Play::End);
        let place = |point: Point| (point.own_line() * lines + point.their_line()) as f32;
        let tensors = [
            ("points", self.numbers(&[lines, lines], |at| at.sight.points.as_flattened())),
            ("own_lines", self.numbers(&[lines], |at| at.sight.own_lines.as_flattened())),
            ("opposing_lines", self.numbers(&[lines], |at| at.sight.opposing_lines.as_flattened())),
            ("table", self.numbers(&[], |at| &at.sight.table)),
            ("secrets", self.numbers(&[], |at| &at.secrets.inputs)),
            (
                "charm_points",
                self.numbers::<[f32; ROLES]>(&[], |at| at.secrets.charms.map(|at| at.map_or(-1.0, place))),
            ),
            ("return", self.numbers(&[], |at| [at.decision.as_ref().map_or(0.0, |made| made.playing_on)])),
            ("ending_wins", self.numbers(&[], |at| [f32::from(at.secrets.ending_wins)])),
            ("ending_is_open", self.flags(&[1], |at| [at.sight.ending_chance_from_tiles.fract() > 0.0])),
            ("possible_charms", self.flags(&[lines, lines], |at| flags(at, at.sight.possible_charms))),
            (
                "legal_kinds",
                self.flags(&[Play::KINDS], |at| {
                    at.decision.as_ref().map(|made| made.options.kinds).unwrap_or_default()
                }),
            ),
            (
                "legal_points",
                self.flags(&[PARTS, points], |at| {
                    let sets = at.decision.as_ref().map(|made| made.options.points).unwrap_or_default();
                    sets.into_iter().flat_map(move |set| flags(at, set))
                }),
            ),
            (
                "chosen_kind",
                self.flags(&[Play::KINDS - 1], |at| {
                    (0..Play::KINDS - 1)
                        .map(move |kind| played_on(at).is_some_and(|choice| choice.kind == kind))
                }),
            ),
            (
                "chosen_points",
                self.flags(&[PARTS, points], |at| {
                    let mut sets = [0; PARTS];
                    played_on(at)
                        .iter()
                        .flat_map(|choice| choice.parts())
                        .for_each(|(part, point)| sets[part] = point.bit());
                    sets.into_iter().flat_map(move |set| flags(at, set))
                }),
            ),
            (
                "results",
                (Dtype::U32, vec![3], [self.rounds, self.wins, self.turns].map(u32::to_le_bytes).concat()),
            ),
        ];
        let views = tensors
            .iter()
            .map(|(name, (kind, shape, bytes))| Ok((*name, TensorView::new(*kind, shape.clone(), bytes)?)));
        Ok(safetensors::serialize(views.collect::<anyhow::Result<Vec<_>>>()?, None)?)
    }

    /// The shape has one more axis than `outer`, as long as it takes.
    fn numbers<'a, T: AsRef<[f32]>>(&'a self, outer: &[usize], of: impl Fn(&'a Position) -> T) -> Tensor {
        let mut bytes: Vec<[u8; 4]> = Vec::new();
        self.positions
            .iter()
            .for_each(|at| bytes.extend(of(at).as_ref().iter().map(|number| number.to_le_bytes())));
        let outer = [&[self.positions()], outer].concat();
        let last = bytes.len() / outer.iter().product::<usize>().max(1);
        (Dtype::F32, [outer, vec![last]].concat(), bytes.into_flattened())
    }

    fn flags<'a, T: IntoIterator<Item = bool>>(
        &'a self,
        shape: &[usize],
        of: impl Fn(&'a Position) -> T,
    ) -> Tensor {
        let mut bytes = Vec::new();
        self.positions.iter().flat_map(of).for_each(|flag| bytes.push(u8::from(flag)));
        (Dtype::BOOL, [&[self.positions()], shape].concat(), bytes)
    }
}
