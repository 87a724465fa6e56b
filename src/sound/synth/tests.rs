use super::*;

const RATE: u32 = 48_000;
const SECOND: usize = RATE as usize;

fn music(strings: &[&str]) -> AudioCommand {
    AudioCommand::Music(Music::parse(strings).unwrap())
}

fn tune(string: &str) -> AudioCommand {
    AudioCommand::Play(Sound::tune(string))
}

fn playing(command: AudioCommand) -> Synth {
    let mut synth = Synth::new(RATE);
    synth.apply(command);
    synth
}

fn render(synth: &mut Synth, count: usize) -> Vec<f32> {
    let mut samples = vec![0.0; count];
    synth.fill(&mut samples);
    samples
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The largest step from one sample to the next.
fn steepest(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |steepest, pair| (pair[1] - pair[0]).abs().max(steepest))
}

/// The pitch of the next tenth of a second, to the nearest 110 Hz.
fn next_pitch(synth: &mut Synth) -> usize {
    (10 * cycles(&render(synth, SECOND / 10)) + 55) / 110 * 110
}

#[test]
fn a_tone_has_its_pitch_and_length_at_any_rate() {
    for rate in [44_100, 48_000] {
        let mut synth = Synth::new(rate);
        synth.apply(AudioCommand::Play(Sound::tone(440.0, 60)));
        assert_eq!(cycles(&render(&mut synth, rate as usize - 1)), 440);
        assert!(!synth.is_silent());
        render(&mut synth, 1);
        assert!(synth.is_silent());
    }
}

#[test]
fn a_sweep_glides_by_octaves() {
    let mut synth = playing(AudioCommand::Play(Sound::sweep(200.0, 800.0, 120)));
    let samples = render(&mut synth, 2 * SECOND);
    assert_eq!(cycles(&samples[45_600..50_400]), 40, "400 Hz half-way");
}

#[test]
fn each_wave_has_its_shape_and_is_centred_on_zero() {
    // The share of the time above zero, and the root mean square over the peak.
    for (wave, high, power) in
        [("square", 0.5, 1.0), ("pulse", 0.25, 0.58), ("triangle", 0.5, 0.58)]
    {
        let samples = render(&mut playing(tune(&format!("T60 {wave} A2"))), SECOND);
        let mean = |of: fn(f32) -> f32| {
            samples.iter().map(|sample| of(sample / VOICE_LEVEL)).sum::<f32>() / SECOND as f32
        };
        assert_eq!(cycles(&samples), 110, "{wave}");
        assert!((mean(|level| f32::from(level > 0.0)) - high).abs() < 0.02, "{wave}");
        assert!((mean(|level| level * level).sqrt() - power).abs() < 0.02, "{wave}");
        assert!(mean(|level| level).abs() < 0.01, "{wave}");
    }
}

#[test]
fn noise_rises_with_its_note() {
    // A new level falls through zero one time in four.
    for (sound, levels) in [
        (Sound::tune("T60 noise A2"), 880.0),
        (Sound::tune("T60 noise A5"), 7040.0),
        (Sound::noise(2000.0, 60), 2000.0),
    ] {
        let samples = render(&mut playing(AudioCommand::Play(sound)), SECOND);
        assert!((4.0 * cycles(&samples) as f32 / levels - 1.0).abs() < 0.15);
    }
}

#[test]
fn volume_and_decay_set_the_level() {
    for (words, percents) in [
        ("V50", [50.0, 50.0, 50.0]),
        ("decay", [75.0, 50.0, 25.0]),
        ("V80 decay:2", [40.0, 0.0, 0.0]),
    ] {
        let samples = render(&mut playing(tune(&format!("T240 {words} A:4"))), SECOND);
        let percent = |beat: usize| 100.0 * peak(&samples[beat * 12_000..][..200]) / VOICE_LEVEL;
        assert_eq!([1, 2, 3].map(percent).map(f32::round), percents, "{words}");
    }
}

#[test]
fn effects_start_and_end_without_a_click() {
    for sound in [Sound::tone(100.0, 6), Sound::noise(4000.0, 6), Sound::tune("T600 C2")] {
        let samples = render(&mut playing(AudioCommand::Play(sound)), 4800);
        assert!(peak(&samples) > 0.08);
        assert!(peak(&samples[..12]) < 0.012 && peak(&samples[4788..]) < 0.012);
    }
}

#[test]
fn no_change_to_the_music_clicks() {
    // A low triangle wave is so smooth that any jump stands out.
    let changes = [
        music(&["T10 triangle A1"]),
        AudioCommand::Mute(true),
        AudioCommand::Mute(false),
        music(&["T20 V10 triangle A1"]),
        music(&["T5 triangle A1"]),
        music(&["T10 triangle C2"]),
        music(&[]),
    ];
    for gap in [50, 500, 777, 1000] {
        let mut synth = Synth::new(RATE);
        let mut samples = vec![0.0];
        for change in changes.clone() {
            synth.apply(change);
            samples.extend(render(&mut synth, gap));
        }
        samples.extend(render(&mut synth, 200));
        assert!(peak(&samples) > 0.02 && steepest(&samples) < 0.003, "{}", steepest(&samples));
        assert!(synth.is_silent());
    }
}

#[test]
fn music_fades_in_after_time_is_skipped() {
    let mut synth = playing(music(&["T10 A1"]));
    render(&mut synth, 1000);
    synth.skip(Duration::from_secs(1));
    let samples = render(&mut synth, 1000);
    assert!(peak(&samples[..12]) < 0.012 && peak(&samples) > 0.1);
}

#[test]
fn each_voice_loops_on_its_own_length() {
    let mut synth = playing(music(&["T600 A R", "T600 R R A5"]));
    let loud = [(); 12].map(|()| peak(&render(&mut synth, SECOND / 10)) > 0.0);
    assert_eq!(loud, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|at| at % 2 == 0 || at % 3 == 2));
}

#[test]
fn the_same_notes_keep_their_place_and_other_notes_begin_again() {
    let mut synth = playing(music(&["T600 A3 A4 A5:2 A6"]));
    assert_eq!(next_pitch(&mut synth), 220);
    synth.apply(music(&["T600 A3 A4 A5:2 A6"]));
    assert_eq!(next_pitch(&mut synth), 440);
    synth.apply(music(&["T1200 V50 pulse A3 A4 A5:2 A6"]));
    assert_eq!(next_pitch(&mut synth), 880);
    synth.apply(music(&["noise A3 A4 A5:2 A6"]));
    synth.apply(music(&["T600 A3 A4 A5:2 A6"]));
    assert_eq!(next_pitch(&mut synth), 1760);
    synth.apply(music(&["T600 A3 A4 A5:2 A2"]));
    assert_eq!(next_pitch(&mut synth), 220);
}

#[test]
fn a_pulse_that_quickens_on_every_tick_keeps_its_level() {
    let mut synth = Synth::new(RATE);
    let mut samples = Vec::new();
    for tempo in 60..120 {
        synth.apply(music(&[&format!("T{tempo} A2:4")]));
        samples.extend(render(&mut synth, SECOND / 60));
    }
    let steady = render(&mut playing(music(&["T60 A2:4"])), SECOND);
    assert!(samples.iter().zip(steady).all(|(ours, steady)| (ours - steady).abs() < 0.001));
}

#[test]
fn muted_music_is_silent_and_keeps_its_place() {
    let mut synth = playing(music(&["T600 A2 A3 A4 A5 A6"]));
    synth.apply(AudioCommand::Mute(true));
    assert!(synth.is_silent());
    assert_eq!(peak(&render(&mut synth, SECOND / 10)), 0.0);
    synth.skip(Duration::from_millis(3_600_200));
    synth.apply(AudioCommand::Mute(false));
    assert!(!synth.is_silent());
    assert_eq!(next_pitch(&mut synth), 880);
}

#[test]
fn a_change_of_rate_keeps_the_place_and_the_pitch() {
    let mut synth = playing(tune("T60 A"));
    render(&mut synth, SECOND / 2);
    synth.set_sample_rate(44_100);
    assert_eq!(cycles(&render(&mut synth, 22_049)), 220);
    assert!(!synth.is_silent());
    render(&mut synth, 1);
    assert!(synth.is_silent());
}

#[test]
fn music_that_nobody_could_hear_counts_as_silence() {
    assert!(playing(music(&["", "R R", "V0 C D"])).is_silent());
    assert!(!playing(music(&["R:1000 C"])).is_silent());
}

#[test]
fn an_effect_that_ended_while_time_was_skipped_is_not_heard_late() {
    let mut synth = playing(tune("C D E"));
    synth.skip(Duration::from_secs(1));
    assert!(synth.is_silent());
}

#[test]
fn a_fifth_effect_replaces_the_one_nearest_its_end() {
    let mut synth = playing(tune("T60 R:9"));
    for string in ["T60 A:2", "T60 R:9", "T60 R:9"] {
        synth.apply(tune(string));
    }
    assert_eq!(next_pitch(&mut synth), 440);
    synth.apply(tune("R"));
    assert_eq!(peak(&render(&mut synth, 1000)[200..]), 0.0);
}

#[test]
fn effects_never_take_the_voices_of_music() {
    let piece = music(&["C D E", "triangle C2", "noise C5 R"]);
    let mut crowded = playing(piece.clone());
    for _ in 0..20 {
        crowded.apply(tune("R:100"));
    }
    assert_eq!(render(&mut crowded, SECOND), render(&mut playing(piece), SECOND));
}

#[test]
fn a_crowd_of_sounds_never_clips() {
    let mut synth = Synth::new(RATE);
    let mut loudest = 0.0_f32;
    for round in 0..200 {
        let voice = format!("T1 C0:{}", 1 + round % 2);
        synth.apply(music(&[&voice, &voice, &voice]));
        for _ in 0..50 {
            synth.apply(AudioCommand::Play(Sound::tone(20.0, 600)));
        }
        loudest = loudest.max(peak(&render(&mut synth, 1 + round)));
    }
    assert!((0.8..1.0).contains(&loudest), "{loudest}");
    assert!(limit(100.0) < 1.0 && limit(-100.0) > -1.0);
}

#[test]
fn absurd_sounds_give_finite_samples() {
    let mut synth = playing(music(&["T1e300 C:1e-300", "T1e-300 B8:1e300 T1e300 C", "T1"]));
    synth.apply(AudioCommand::Play(Sound::sweep(f32::NAN, f32::INFINITY, u32::MAX)));
    synth.apply(AudioCommand::Play(Sound::noise(-1.0, 0).volume(f32::NAN)));
    synth.apply(tune("T1e-40 noise decay:1e-300 B8:1e38"));
    assert!(render(&mut synth, SECOND).iter().all(|sample| sample.abs() < 1.0));
    synth.apply(music(&["T1e300 C:1e300 T1e-300 C:1e-300"]));
    synth.skip(Duration::MAX);
    assert!(render(&mut synth, SECOND).iter().all(|sample| sample.abs() < 1.0));
}
