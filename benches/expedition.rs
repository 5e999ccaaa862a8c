//! A month of the expedition, battles aside.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use yizi::{lab::MonthWorkload, tables::Tables};

fn month(criterion: &mut Criterion) {
    let tables = Tables::bundled().unwrap();
    let work = MonthWorkload::new(&tables, 200);
    criterion.bench_function("a month with 200 commanderies", |bencher| {
        bencher.iter_batched_ref(|| work.clone(), MonthWorkload::month, BatchSize::SmallInput)
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = month
}
criterion_main!(benches);
