"""Invented paperwork, in several languages."""

COVERS = {
    "english": """Northfield College
Faculty of Letters
Cover sheet for written work

Name: {name}
Student number: {number}
Title of essay: {title}
Submitted: {day} March 2021

I declare that this essay is my own work, that all sources are acknowledged, and that no part of it
has been handed in for any other course.
""",
    "german": """Hochschule am Berg
Institut für Geschichte
Hausarbeit
{title}
vorgelegt von
{name}
Matrikelnummer {number}
Wintersemester 2021/22
""",
    "russian": "Фамилия: {name}\nГруппа: {number}\nТема работы: {title}\nПреподаватель: доцент кафедры\n",
    "chinese": """东山大学课程论文
姓名：{name}
学号：{number}
题目：{title}
本人郑重声明所呈交的论文是本人独立完成的。
""",
}

REFERENCES = {
    "apa": """References

Alder, J. K., & Birch, M. (2011). The weather of small islands. Journal of Coasts, 12(3), 45–67.
https://doi.org/10.1000/coasts.2011.45

Harbour Trust. (2019). Annual report on tides and the people who watch them. Tide Press.

van der Cedar, P. (n.d.). Salt. Retrieved May 2, 2020, from http://example.org/salt""",
    "mla": """Works Cited
Alder, June. The Weather of Small Islands. Tide Press, 2011.
Birch, Mark, and Pia Cedar. "Salt and Those Who Carry It." Journal of Coasts, vol. 12,
no. 3, 2014, pp. 45-67.
---. Gulls. Tide Press, 2016.""",
    "harvard": """Bibliography
Alder, J. (2011) The weather of small islands. 2nd edn. Leeds: Tide Press.
Birch, M. and Cedar, P. (2014) 'Salt and those who carry it', Journal of Coasts, 12(3), pp. 45-67.""",
    "vancouver": """1. Alder JK, Birch M. The weather of small islands. J Coasts. 2011;12(3):45-67.
2. Cedar P. Salt. Leeds: Tide Press; 2014.""",
    "ieee": """[1] J. K. Alder and M. Birch, "The weather of small islands," J. Coasts, vol. 12, pp. 45-67, 2011.
[2] P. Cedar, Salt. Leeds, U.K.: Tide Press, 2014.""",
    "chicago notes": """1. June Alder, The Weather of Small Islands (Leeds: Tide Press, 2011), 45.
2. Mark Birch, "Salt," Journal of Coasts 12, no. 3 (2014): 67.""",
    "acl": """June Alder and Mark Birch. 2011. The weather of small islands. In Proceedings of Coasts, pages 45–67.
Pia Cedar. 2014. Salt. Tide Press, Leeds.
Elm, O. (n.d.). Gulls. Tide Press.""",
    "german": """Literaturverzeichnis
Erle, Jana (2011): Das Wetter kleiner Inseln. Kiel: Flutverlag.
Birke, Max/Zeder, Pia: Salz und seine Träger. In: Küstenblätter 12 (2014), S. 45–67.""",
    "french": """Bibliographie
AULNE, Jeanne, Le Temps des petites îles, Brest, Éditions de la Marée, 2011.
BOULEAU, Marc, « Le sel et ceux qui le portent », Revue des côtes, n° 12, 2014, p. 45-67.""",
    "russian": """Список литературы
1. Ольхов И. К. Погода малых островов. — М.: Прилив, 2011. — 245 с.
2. Берёзова М. Соль // Вестник побережья. 2014. № 3. С. 45–67.""",
    "chinese": """参考文献
[1] 王海. 小岛的天气[M]. 北京: 潮汐出版社, 2011.
[2] 李林, 张松. 盐与运盐的人[J]. 海岸学报, 2014, 12(3): 45-67.""",
}

_ASKED = "Could you send me the draft before the meeting?\nI should like to read it on the train."
_MARKED = "> " + _ASKED.replace("\n", "\n> ")
MAILS = {
    "gmail": f"On Mon, 3 May 2021 at 10:15, June Alder <june@example.org>\nwrote:\n\n{_MARKED}",
    "thunderbird": f"Am 03.05.21 um 10:15 schrieb Jana Erle:\n{_MARKED}\n>\n>> Gern.",
    "unmarked": f"Le lun. 3 mai 2021 à 10:15, Jeanne Aulne <j@example.org> a écrit :\n\n{_ASKED}",
    "outlook": f"-----Original Message-----\nFrom: Alder, June\nSent: Monday\nTo: Mark\nSubject: Draft\n\n{_ASKED}",
    "swedish": f"____________\nFrån: Juni Al\nSkickat: den 3 maj 2021 10:15\nTill: Mark\nÄmne: Utkast\n\n{_ASKED}",
    "apple": f"Begin forwarded message:\n\nFrom: June <j@example.org>\nSubject: Draft\nTo: Mark\n\n{_ASKED}",
    "chinese": f"发件人：王海\n发送时间：2021年5月3日 10:15\n收件人：李林\n主题：草稿\n\n{_ASKED}",
    "unlisted": f"--- Neges wreiddiol ---\nOddi wrth: j@example.org\nAt: m@example.org\nPwnc: Drafft\n\n{_ASKED}",
}

SIGNATURES = ("Kind regards,\nJune Alder", "Skickat från min telefon", "--\nJ. Alder | Tide Press\nTel. 555 {number}")

_PEOPLE = ("June Alder", "Mark Birch", "Pia van Cedar", "Olle Ek", "Rosa Fir")
_TITLES = ("Small islands", "Who carries salt", "Gulls", "Against the tide tables", "Harbours")


def filled(template, n):
    return template.format(name=_PEOPLE[n % 5], title=_TITLES[n % 5], number=40100 + 37 * n, day=n + 1)
