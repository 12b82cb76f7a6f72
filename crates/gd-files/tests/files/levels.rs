//! Level files and level strings, tidy, messy and bad.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE};
use miniz_oxide::deflate::compress_to_vec_zlib;
use tickplot_gd_files::level_string::{decode, encode};
use tickplot_gd_files::{
    FileError, FileKind, LevelOpening, MOST_FILE_BYTES, MOST_UNPACKED_BYTES, kind_of, read_level,
};
use tickplot_physics::gd::level::{Level, LevelError};

use crate::{LEVEL_FILES, REPLAY_FILES, file, level, plain, recording, text, utf16};

#[track_caller]
fn assert_is_orb_chain(bytes: &[u8]) {
    let opened = read_level(bytes).unwrap();
    assert_eq!(kind_of(bytes), FileKind::Level);
    assert_eq!(decode(&opened.packed).unwrap(), opened.plain);
    assert_eq!((opened.objects_in_file, opened.objects_kept), (27, 26));
    let read = Level::parse(&opened.plain).unwrap();
    assert_eq!(read.finish_x(), 895.0);
    assert!(read.run(&recording()).eq(level().run(&recording())));
}

fn wrapped(text: &str) -> String {
    let lines = text.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join("\r\n")
}

#[test]
fn each_format_gives_the_reference_level() {
    for extension in LEVEL_FILES {
        assert_is_orb_chain(&file(extension));
    }
    for extension in ["gmd", "gmd2", "lvl"] {
        let opened = read_level(&file(extension)).unwrap();
        assert_eq!(opened.name.as_deref(), Some("Orb chain"));
        assert_eq!(opened.author.as_deref(), Some("Tickplot"));
    }
}

#[test]
fn a_level_string_is_read_however_it_was_copied() {
    let official = text(file("official.txt"));
    let gzip = format!("H4sIAAAAAAAAA{official}");
    let zlib = compress_to_vec_zlib(plain().as_bytes(), 6);
    let standard = gzip.replace('-', "+").replace('_', "/");
    let unpadded = gzip.replace('=', "");
    for string in [plain(), official, gzip, standard, unpadded, STANDARD.encode(zlib)] {
        for copied in [
            string.clone(),
            wrapped(&string),
            format!(" \"{string}\"\r\n"),
            format!("\u{feff}“{string}”\u{a0}"),
            format!("```\n{string}\n```\0"),
        ] {
            assert_eq!(decode(&copied).unwrap(), plain());
            assert_is_orb_chain(copied.as_bytes());
        }
        assert_is_orb_chain(&utf16(&string, u16::to_le_bytes));
        assert_is_orb_chain(&utf16(&string, u16::to_be_bytes));
    }
    assert_is_orb_chain(plain().replace(',', ", ").as_bytes());
}

#[test]
fn each_variant_of_gmd_is_read() {
    let gmd = text(file("gmd"));
    let pairs = gmd.split_once("<dict>").unwrap().1.split_once("</dict>").unwrap().0;
    for variant in [
        gmd.replace("<?xml version=\"1.0\"?>", ""),
        gmd.replace("><", ">\r\n\t<"),
        gmd.replace("<k>k5", "\0<k>k5") + "\0",
        format!("\u{feff}{gmd}"),
        format!("<d>{pairs}</d>"),
        format!("<d>{pairs}<k>kI6</k><d><k>k4</k><s>x</s><k>0</k><d></d></d></d>"),
        format!("<d><k>k4</k><s>{}</s></d>", plain().trim_end_matches(';')),
    ] {
        assert_is_orb_chain(variant.as_bytes());
    }
    assert_is_orb_chain(&utf16(&gmd, u16::to_le_bytes));
    assert_is_orb_chain(&compress_to_vec_zlib(gmd.as_bytes(), 6));

    let (before, after) = gmd.split_once("Orb chain").unwrap();
    let names: [(&[u8], _); 4] =
        [(b"A &amp; B", "A & B"), (b"A & B", "A & B"), (b"A\0B", "A B"), (b"\xe9", "\u{fffd}")];
    for (written, name) in names {
        let opened = read_level(&[before.as_bytes(), written, after.as_bytes()].concat()).unwrap();
        assert_eq!(opened.name.as_deref(), Some(name));
    }
}

#[test]
fn an_encoded_string_is_gzip_as_the_game_writes_it() {
    let encoded = encode(&plain());
    assert!(encoded.starts_with("H4sIAAAAAAAAA") && !encoded.contains(['=', '+', '/']));
    let bytes =
        |text: &str| URL_SAFE.decode(format!("{text:=<0$}", text.len().next_multiple_of(4)));
    let ours = bytes(&encoded).unwrap();
    let reference = bytes(&format!("H4sIAAAAAAAAA{}", text(file("official.txt")))).unwrap();
    assert_eq!(ours.last_chunk::<8>(), reference.last_chunk::<8>());
    assert_eq!(miniz_oxide::inflate::decompress_to_vec(&ours[10..]).unwrap(), plain().as_bytes());
}

#[test]
fn a_bad_file_is_told_its_fault() {
    let damaged = text(file("gmd")).replace("3_QI3yp", "3_QI3yq");
    let cases: [(&[u8], _); 15] = [
        (b"", FileError::EmptyFile),
        (b" \n", FileError::EmptyLevel),
        (b"kA2,0;", FileError::EmptyLevel),
        (b"<d><k>k2</k><s>New</s></d>", FileError::EmptyLevel),
        (b"<d><k>k4</k><s/></d>", FileError::EmptyLevel),
        (b"<plist><dict><k>kCEK</k><i>12</i></dict></plist>", FileError::LevelList),
        (b"kA22,1;1,1,2,15;", FileError::Level(LevelError::Platformer)),
        (b"1,1,2,15;", FileError::Level(LevelError::NoHeader)),
        (b"kA2,0;1,1,2,1", FileError::Unended),
        (&file("gmd")[..200], FileError::CutOff),
        (&file("gmd2")[..200], FileError::CutOff),
        (&file("lvl")[..200], FileError::CutOff),
        (&file("official.txt")[..150], FileError::CutOff),
        (damaged.as_bytes(), FileError::Damaged),
        (&vec![0; MOST_FILE_BYTES + 1], FileError::FileTooLarge),
    ];
    for (index, (bytes, error)) in cases.into_iter().enumerate() {
        assert_eq!(read_level(bytes), Err(error), "case {index}");
    }
    for extension in REPLAY_FILES {
        assert_eq!(read_level(&file(extension)), Err(FileError::ReplayForLevel));
    }
}

#[test]
fn a_foreign_file_is_no_level() {
    let files: [&[u8]; 7] = [
        b"hello there",
        b"every word of this is Base64",
        b"kind,count\n1,2\n",
        b"<!DOCTYPE html><html></html>",
        b"<plist><dict><key>Name</key><string>x</string></dict></plist>",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7",
    ];
    for bytes in files {
        assert_eq!(read_level(bytes), Err(FileError::NotALevel), "{}", bytes.escape_ascii());
        assert_eq!(kind_of(bytes), FileKind::Unknown);
    }
}

#[test]
fn a_cut_off_file_is_an_error_or_the_same_level() {
    let zlib = STANDARD.encode(compress_to_vec_zlib(plain().as_bytes(), 6));
    for bytes in LEVEL_FILES.map(file).into_iter().chain([encode(&plain()).into(), zlib.into()]) {
        let whole = read_level(&bytes).unwrap();
        for length in 0..bytes.len() {
            assert!(read_level(&bytes[..length]).ok().is_none_or(|cut| cut == whole), "{length}");
            let decoded = str::from_utf8(&bytes[..length]).ok().and_then(|cut| decode(cut).ok());
            assert!(decoded.is_none_or(|cut| cut == plain()), "{length}");
        }
    }
}

#[test]
fn a_level_may_unpack_up_to_the_limit() {
    let mut huge = b"kA2,0;".to_vec();
    huge.resize(MOST_UNPACKED_BYTES + 1, b';');
    let encoded = |bytes| STANDARD.encode(compress_to_vec_zlib(bytes, 1));
    assert_eq!(decode(&encoded(&huge)), Err(FileError::UnpacksTooLarge { megabytes: 128 }));
    // zlib does not declare its size, so this is measured first.
    assert_eq!(decode(&encoded(&huge[..9_000_000])).unwrap().len(), 9_000_000);
}

#[test]
fn a_large_level_opens_in_many_steps_with_rising_progress() {
    let objects = (0..30_000).map(|x| format!("1,{},2,{x},3,315,21,7;", [8, 18, 4000][x % 3]));
    let plain = format!("kA2,0;{}", objects.collect::<String>());
    let mut opening = LevelOpening::new(encode(&plain).into()).unwrap();
    let mut progress = vec![opening.progress()];
    while !opening.step().unwrap() {
        progress.push(opening.progress());
    }
    assert!(progress.len() > 30 && progress.is_sorted() && progress[progress.len() - 1] < 1.0);
    assert_eq!((progress[0], opening.progress()), (0.0, 1.0));

    let opened = opening.finish().unwrap();
    assert_eq!((opened.objects_in_file, opened.objects_kept), (30_000, 10_000));
    assert_eq!(opened.packed, encode(&opened.plain));
    let level = Level::parse(&opened.plain).unwrap();
    assert_eq!((level.unknown_objects(), level.finish_x()), (10_000, 30_039.0));
}
