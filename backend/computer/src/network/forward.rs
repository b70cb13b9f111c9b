//! The same sums as `trainer/network.py`, with the same names.

use safetensors::SafeTensors;

use super::layer::{BadWeights, Layer, mean, plus, relu, sigmoid};
use super::policy::PARTS;
use super::sight::{LINE_INPUTS, POINT_INPUTS, Sight, TABLE_INPUTS, joined, one_hot};
use crate::fast::{Knowledge, Play, Point, ROLES, Rack};

const POINT_WIDTH: usize = 32;
const LINE_WIDTH: usize = 48;
const TABLE_WIDTH: usize = 96;
const BLOCKS: usize = 3;
const SECRET_INPUTS: usize = 6;

type PointState = [f32; POINT_WIDTH];
type LineState = [f32; LINE_WIDTH];
type TableState = [f32; TABLE_WIDTH];

struct Lines {
    own: Vec<LineState>,
    opposing: Vec<LineState>,
}

/// Tells each point about the two lines that cross there.
struct Crossing {
    own: Layer<LINE_WIDTH, POINT_WIDTH>,
    opposing: Layer<LINE_WIDTH, POINT_WIDTH>,
}

impl Crossing {
    fn load(file: &SafeTensors, name: &str) -> Result<Self, BadWeights> {
        let layer = |part| Layer::load(file, &format!("{name}.{part}"));
        Ok(Self { own: layer("own")?, opposing: layer("opposing")? })
    }

    fn of(&self, points: &[PointState], lines: &Lines) -> Vec<PointState> {
        let opposing: Vec<_> = lines.opposing.iter().map(|line| self.opposing.of(line)).collect();
        let mut crossed = Vec::with_capacity(points.len());
        for (points, own) in points.chunks(opposing.len()).zip(&lines.own) {
            let own = self.own.of(own);
            crossed.extend(
                points.iter().zip(&opposing).map(|(point, line)| relu(plus(&plus(point, &own), line))),
            );
        }
        crossed
    }
}

/// Lines hear from their points, and the table from its lines.
struct Block {
    crossing: Crossing,
    advice: Layer<TABLE_WIDTH, LINE_WIDTH>,
    own: Layer<{ LINE_WIDTH + POINT_WIDTH }, LINE_WIDTH>,
    opposing: Layer<{ LINE_WIDTH + POINT_WIDTH }, LINE_WIDTH>,
    table: Layer<{ TABLE_WIDTH + 2 * LINE_WIDTH }, TABLE_WIDTH>,
}

impl Block {
    fn load(file: &SafeTensors, number: usize) -> Result<Self, BadWeights> {
        let name = |part| format!("blocks.{number}.{part}");
        Ok(Self {
            crossing: Crossing::load(file, &name("crossing"))?,
            advice: Layer::load(file, &name("advice"))?,
            own: Layer::load(file, &name("own"))?,
            opposing: Layer::load(file, &name("opposing"))?,
            table: Layer::load(file, &name("table"))?,
        })
    }

    fn update(&self, points: &[PointState], lines: &mut Lines, table: &mut TableState) {
        let (crossed, advice, size) =
            (self.crossing.of(points, lines), self.advice.of(table), lines.own.len());
        for (index, line) in lines.own.iter_mut().enumerate() {
            let heard = mean(crossed[index * size..][..size].iter());
            *line = plus(line, &relu(plus(&self.own.of(&joined(&[line, &heard])), &advice)));
        }
        for (index, line) in lines.opposing.iter_mut().enumerate() {
            let heard = mean(crossed[index..].iter().step_by(size));
            *line = plus(line, &relu(plus(&self.opposing.of(&joined(&[line, &heard])), &advice)));
        }
        let heard = joined(&[table, &mean(lines.own.iter()), &mean(lines.opposing.iter())]);
        *table = plus(table, &relu(self.table.of(&heard)));
    }
}

pub struct Network {
    point_input: Layer<POINT_INPUTS, POINT_WIDTH>,
    own_input: Layer<LINE_INPUTS, LINE_WIDTH>,
    opposing_input: Layer<LINE_INPUTS, LINE_WIDTH>,
    table_input: Layer<TABLE_INPUTS, TABLE_WIDTH>,
    blocks: Vec<Block>,
    advice: Layer<TABLE_WIDTH, POINT_WIDTH>,
    crossing: Crossing,
    point_output: Layer<POINT_WIDTH, { PARTS + 1 }>,
    table_output: Layer<TABLE_WIDTH, { Play::KINDS + 2 }>,
    critic: Layer<{ TABLE_WIDTH + ROLES * POINT_WIDTH + SECRET_INPUTS }, TABLE_WIDTH>,
    critic_output: Layer<TABLE_WIDTH, 1>,
}

impl Network {
    pub fn from_safetensors(bytes: &[u8]) -> Result<Self, BadWeights> {
        let file = &SafeTensors::deserialize(bytes)?;
        Ok(Self {
            point_input: Layer::load(file, "point_input")?,
            own_input: Layer::load(file, "own_input")?,
            opposing_input: Layer::load(file, "opposing_input")?,
            table_input: Layer::load(file, "table_input")?,
            blocks: (0..BLOCKS).map(|number| Block::load(file, number)).collect::<Result<_, _>>()?,
            advice: Layer::load(file, "advice")?,
            crossing: Crossing::load(file, "crossing")?,
            point_output: Layer::load(file, "point_output")?,
            table_output: Layer::load(file, "table_output")?,
            critic: Layer::load(file, "critic")?,
            critic_output: Layer::load(file, "critic_output")?,
        })
    }

    pub fn judge(&self, sight: &Sight) -> Judgement {
        let mut points: Vec<_> = sight.points.iter().map(|point| self.point_input.of(point)).collect();
        let mut lines = Lines {
            own: sight.own_lines.iter().map(|line| relu(self.own_input.of(line))).collect(),
            opposing: sight.opposing_lines.iter().map(|line| relu(self.opposing_input.of(line))).collect(),
        };
        let mut table = relu(self.table_input.of(&sight.table));
        self.blocks.iter().for_each(|block| block.update(&points, &mut lines, &mut table));
        let advice = self.advice.of(&table);
        points.iter_mut().for_each(|point| *point = plus(point, &advice));
        let points = self.crossing.of(&points, &lines);
        Judgement {
            lines: lines.own.len(),
            of_points: points.iter().map(|point| self.point_output.of(point)).collect(),
            of_table: self.table_output.of(&table),
            points,
            table,
        }
    }

    /// The chance that the mover goes on to win, if they do not end the round now.
    pub fn playing_on_chance(&self, judged: &Judgement, secrets: &Secrets) -> f32 {
        let on_charms =
            secrets.charms.map(|at| at.map_or([0.0; POINT_WIDTH], |at| judged.points[judged.place(at)]));
        let told = joined(&[&judged.table, on_charms.as_flattened(), &secrets.inputs]);
        let [correction] = self.critic_output.of(&relu(self.critic.of(&told)));
        sigmoid(judged.of_table[Play::KINDS + 1] + correction)
    }
}

/// What the network makes of one sight.
pub struct Judgement {
    lines: usize,
    points: Vec<PointState>,
    table: TableState,
    of_points: Vec<[f32; PARTS + 1]>,
    of_table: [f32; Play::KINDS + 2],
}

impl Judgement {
    pub fn kind_logit(&self, kind: usize) -> f32 {
        self.of_table[kind]
    }

    pub fn part_logit(&self, part: usize, point: Point) -> f32 {
        self.of_points[self.place(point)][part]
    }

    /// For the charm of the point's own line lying there, against the other points that it could be on.
    pub fn charm_logit(&self, point: Point) -> f32 {
        self.of_points[self.place(point)][PARTS]
    }

    /// The chance of winning by ending the round here. It is trained only where the tiles leave that open.
    pub fn ending_chance(&self) -> f32 {
        sigmoid(self.of_table[Play::KINDS])
    }

    fn place(&self, point: Point) -> usize {
        point.own_line() * self.lines + point.their_line()
    }
}

/// Whom the network is up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Itself, or an earlier self.
    Peer,
    /// A network that was trained only to beat it.
    Exploiter,
    Script,
}

/// What only the critic is told. No play depends on it. Training gives it the truth, and the coach gives
/// it each rack that the mover could have supposed.
pub struct Secrets {
    pub charms: [Option<Point>; ROLES],
    pub inputs: [f32; SECRET_INPUTS],
    pub ending_wins: bool,
}

impl Secrets {
    pub fn new(known: Knowledge, theirs: Rack, rival: Rival) -> Self {
        let table = known.table();
        let lead = table.lead(known.seat, known.rack, theirs);
        Self {
            charms: std::array::from_fn(|role| {
                table.stakes.has(role).then(|| known.rack.charm(role, theirs))
            }),
            inputs: joined(&[
                &[lead as f32 / table.stakes.scale(), f32::from(lead > 0), f32::from(lead < 0)],
                &one_hot::<3>(Some(rival as usize)),
            ]),
            ending_wins: lead > 0,
        }
    }
}
