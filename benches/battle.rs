//! Ticks a second, the building of each battle included. An element is a tick.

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
    let workload = Workload::usual(&tables);
    group.throughput(Throughput::Elements(workload.play(&tables)));
    for (name, threads) in [("with_player", 1), ("with_player_two_cores", 2)] {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads start");
        group.bench_function(name, |bencher| {
            bencher.iter(|| pool.install(|| workload.play(&tables)))
        });
    }
    group.finish();
}

criterion_group!(benches, ticks);
criterion_main!(benches);
