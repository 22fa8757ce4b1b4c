from readers import read
from tests.readers.files import tei


def test_a_play_keeps_speeches_verses_and_scenes():
    front = "<castList><role>A king</role></castList><prologue><l>Hear us.</l></prologue>"
    body = """<div type="act" n="1"><head>ACT 1</head>
      <div type="scene" n="1"><stage>Enter two.</stage>
        <sp><speaker>KING</speaker><l>Who comes?<stage>Aside</stage>A friend<note>So in Q1</note>.</l>
          <lg><l>Stand
            there.</l></lg></sp>
        <sp><speaker>FOOL</speaker><p>Not I.</p><p>Nor he.</p></sp></div>
      <div type="scene" n="2"><sp><speaker>KING</speaker><l>Away.</l></sp></div></div>"""
    document = read("a.xml", tei(body, front))
    assert [(part.title, document.content[part.start : part.end]) for part in document.divisions] == [
        ("Prologue", "Hear us.\n\n"),
        ("Act 1, Scene 1", "Who comes? A friend.\nStand there.\n\nNot I.\nNor he.\n\n"),
        ("Act 1, Scene 2", "Away."),
    ]
    assert document.left_out == {"front_matter": 4, "headings": 2, "stage_directions": 3, "speakers": 3, "notes": 3}


def test_an_edition_that_tags_every_word():
    words = [
        '<w reg="\'t" join="right">T</w>', '<w join="left">is</w>', '<w reg="love">loue</w>', "<pc>,</pc>",
        "<pc>(</pc>", "<w>I</w>", '<w join="left" reg="\'ll">le</w>', '<w reg="swear">sweare</w>', "<pc>)</pc>",
        '<pc unit="sentence"/>',
    ]  # fmt: skip
    body = '<div type="play"><sp><l>\n  {}\n</l></sp></div>'.format("\n  ".join(words))
    document = read("a.xml", tei(body))
    assert (document.content, document.divisions) == ("'Tis love, (I'll swear)", ())


def test_one_reading_of_each_choice():
    body = """<p><choice> <orig>Loue</orig> <reg>Love</reg> </choice>'s
      <choice><sic>lbor</sic><corr>labour</corr></choice>
      <app><rdg>was</rdg><lem>is</lem></app> <del>won</del> lo
      <lb break="no"/> st<fw>B2</fw>.</p>"""
    assert read("a.xml", tei(body)).content == "Love's labour is lost."


def test_a_novel_keeps_its_headings():
    document = read("a.xml", tei("<div><head>The Start</head><p>One.</p></div><div><p>Two.</p></div>"))
    assert document.content == "The Start\n\nOne.\n\nTwo."
    assert [part.title for part in document.divisions] == ["The Start", "Division 2"]


def test_a_files_own_entities_are_read():
    assert read("a.xml", tei("<p>&w; now</p>", doctype='<!DOCTYPE TEI [<!ENTITY w "with">]>')).content == "with now"
