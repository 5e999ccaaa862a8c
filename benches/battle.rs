//! Ticks a second on one core, the building of each battle included. An element is a tick.

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use yizi::{lab::Workload, tables::Tables};

fn ticks(criterion: &mut Criterion) {
    let tables = Tables::bundled().expect("the build validated the tables");
    let mut group = criterion.benchmark_group("ticks");
    group.sampling_mode(SamplingMode::Flat).sample_size(20);
    for (name, workload) in
        [("usual", Workload::usual(&tables)), ("ten_times", Workload::usual(&tables).crowded(10))]
    {
        println!("{name}: a mean of {:.1} soldiers on the field", workload.mean_soldiers());
        group.throughput(Throughput::Elements(workload.run()));
        group.bench_function(name, |bencher| bencher.iter(|| workload.run()));
    }
    group.finish();
}

criterion_group!(benches, ticks);
criterion_main!(benches);
