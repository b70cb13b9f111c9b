use safetensors::{Dtype, SafeTensorError, SafeTensors};

#[derive(Debug, thiserror::Error)]
pub enum BadWeights {
    #[error("the weights cannot be read: {0}")]
    Unreadable(#[from] SafeTensorError),
    #[error("the weights of {0} do not fit this network")]
    Shape(String),
}

/// Aligned for vector instructions.
#[repr(align(32))]
struct Row<const N: usize>([f32; N]);

/// PyTorch's `Linear`.
pub struct Layer<const IN: usize, const OUT: usize> {
    /// One row for each input.
    weights: Vec<Row<OUT>>,
    bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub fn load(file: &SafeTensors, name: &str) -> Result<Self, BadWeights> {
        let numbers = |part: &str, shape: &[usize]| {
            let tensor = file.tensor(&format!("{name}.{part}"))?;
            let fits = tensor.dtype() == Dtype::F32 && tensor.shape() == shape;
            fits.then(|| tensor.data().as_chunks().0).ok_or_else(|| BadWeights::Shape(name.to_owned()))
        };
        let (weights, bias) = (numbers("weight", &[OUT, IN])?, numbers("bias", &[OUT])?);
        let row = |input| Row(std::array::from_fn(|output| f32::from_le_bytes(weights[output * IN + input])));
        Ok(Self {
            weights: (0..IN).map(row).collect(),
            bias: std::array::from_fn(|output| f32::from_le_bytes(bias[output])),
        })
    }

    pub fn of(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.bias;
        for (input, Row(weights)) in inputs.iter().zip(&self.weights) {
            outputs.iter_mut().zip(weights).for_each(|(output, weight)| *output += input * weight);
        }
        outputs
    }
}

pub fn relu<const N: usize>(values: [f32; N]) -> [f32; N] {
    std::array::from_fn(|index| if values[index] > 0.0 { values[index] } else { 0.0 })
}

pub fn plus<const N: usize>(first: &[f32; N], second: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|index| first[index] + second[index])
}

pub fn mean<'a, const N: usize>(vectors: impl ExactSizeIterator<Item = &'a [f32; N]>) -> [f32; N] {
    let share = 1.0 / vectors.len() as f32;
    let sum = vectors.fold([0.0; N], |sum, vector| plus(&sum, vector));
    std::array::from_fn(|index| sum[index] * share)
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
