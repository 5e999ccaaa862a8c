//! The search through every split, and the Monte Carlo of improvements.

use criterion::{Criterion, criterion_group, criterion_main};
use yizi::{lab::ForgeWorkload, tables::Tables};

fn forge(criterion: &mut Criterion) {
    let tables = Tables::bundled().unwrap();
    let work = ForgeWorkload(&tables);
    criterion.bench_function("search of all six weapons", |bencher| bencher.iter(|| work.search()));
    criterion.bench_function("100,000 paths of 20 improvements", |bencher| {
        bencher.iter(|| work.improve(100_000))
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = forge
}
criterion_main!(benches);
