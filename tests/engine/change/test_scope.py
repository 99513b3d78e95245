from tests.support.marked import TAILWIND, places, staged

SAFE = 'export const Photo = ({ alt = "", ...rest }) => <img alt={alt} {...rest} />;'
UNSAFE = "export const Photo = (props) => <img {...props} />;"


def user(name, imports='{ Photo } from "./ui"', tag="Photo"):
    return f'import {imports};\nexport const {name} = () => <{tag} src="a" />;'


def test_a_changed_wrapper_is_blocked_for_the_callers_that_it_breaks(repo):
    repo.commit(
        {
            "ui/photo.tsx": SAFE,
            "ui/index.ts": 'export * from "./photo";\nexport { Photo as default } from "./photo";',
            "A.tsx": user("A"),
            "B.tsx": user("B", '* as ui from "./ui"', "ui.Photo"),
            "C.tsx": user("C", 'Picture from "./ui"', "Picture"),
            "Round.tsx": 'import { Photo } from "./ui";\nexport const Round = (props) => <Photo {...props} />;',
            "D.tsx": user("D", '{ Round } from "./Round"', "Round"),
            "Old.tsx": 'import { Photo } from "./ui";\nexport const Old = () => <><Photo alt="A" /><img /></>;',
        }
    )
    result = staged(repo, {"ui/photo.tsx": UNSAFE})
    assert places(result) == [f"{name}.tsx:2 img-alt" for name in "ABCD"]
    assert {finding.cause for finding in result.findings} == {"ui/photo.tsx"}


def test_a_wrapper_that_drops_a_prop_is_itself_the_one_finding(repo):
    repo.commit({"ui.tsx": UNSAFE, "A.tsx": user("A", tag='Photo alt="A"')})
    assert places(staged(repo, {"ui.tsx": "export const Photo = ({ src }) => <img src={src} />;"})) == [
        "ui.tsx:1 img-alt"
    ]


def test_using_an_old_faulty_component_again_is_not_a_new_finding(repo):
    repo.commit({"ui.tsx": "export const Photo = () => <p><img /><input /></p>;"})
    assert places(staged(repo, {"A.tsx": user("A")})) == []


def test_removing_the_label_around_an_untouched_control_is_caught(repo):
    use = 'import { Field } from "./Field";\nexport const A = () => <%s>Name <Field /></%s>;'
    repo.commit({"Field.tsx": "export const Field = () => <input />;", "A.tsx": use % ("label", "label")})
    (finding,) = staged(repo, {"A.tsx": use % ("p", "p")}).findings
    assert (finding.path, finding.rule, finding.cause) == ("Field.tsx", "form-label", "A.tsx")


def test_labelling_one_use_does_not_make_the_others_new(repo):
    use = 'import { Field } from "./Field";\nexport const A = () => (<div>\n<Field />\n%s\n</div>);'
    repo.commit({"Field.tsx": "export const Field = () => <input />;", "A.tsx": use % ""})
    assert places(staged(repo, {"A.tsx": use % "<label>Name <Field /></label>"})) == []


def test_a_theme_alone_is_blocked_for_the_contrast_that_it_breaks(repo):
    page = 'export const A = () => <p className="bg-white text-brand">Text</p>;'
    repo.commit(TAILWIND | {"src/A.tsx": page})
    (finding,) = staged(repo, {"src/index.css": TAILWIND["src/index.css"].replace("#1e3a8a", "#bbb")}).findings
    assert (finding.path, finding.rule, finding.cause) == ("src/A.tsx", "color-contrast", "src/index.css")


def test_callers_that_a_change_does_not_break_are_not_audited_in_full(repo):
    other = "\nexport const Other = () => <p>%s</p>;"
    repo.commit(
        {"ui.tsx": SAFE + other % "a", "A.tsx": user("A"), "B.tsx": user("B", '{ Other } from "./ui"', "Other")}
    )
    assert staged(repo, {"ui.tsx": SAFE + other % "b"}).files == 1


def test_a_changed_label_breaks_the_control_beside_it(repo):
    page = 'import { Label } from "./ui";\nexport const A = () => <p><Label to="a" /><input id="a" /></p>;'
    repo.commit({"ui.tsx": "export const Label = ({ to }) => <label htmlFor={to}>Name</label>;", "A.tsx": page})
    assert places(staged(repo, {"ui.tsx": "export const Label = () => <span>Name</span>;"})) == ["A.tsx:2 form-label"]


def test_a_changed_icon_or_constant_breaks_the_button_around_it(repo):
    ui = 'export const Icon = () => <svg aria-label="%s" />;\nexport const TEXT = "%s";'
    page = """import { Icon, TEXT } from "./ui";
        export const A = () => <button><b><Icon /></b></button>;
        export const B = () => <nav><button>{TEXT}</button></nav>;
        export const columns = [{ cell: () => <a href="/"><Icon /></a> }];"""
    repo.commit({"ui.tsx": ui % ("Close", "Close"), "A.tsx": page})
    assert [finding.line for finding in staged(repo, {"ui.tsx": ui % ("", "")}).findings] == [2, 3, 4]


def test_a_changed_surface_breaks_the_text_put_on_it(repo):
    card = 'export const Card = ({ children }) => <div className="%s">{children}</div>;'
    page = 'import { Card } from "./ui";\nexport const A = () => <Card><p className="text-gray-700">Text</p></Card>;'
    repo.commit(TAILWIND | {"src/ui.tsx": card % "bg-white", "src/A.tsx": page})
    assert places(staged(repo, {"src/ui.tsx": card % "bg-black"})) == ["src/A.tsx:2 color-contrast"]


def test_a_large_wrapper_that_loses_its_fixed_text_breaks_its_callers(repo):
    ui = "export const Bar = (props) => <div>" + "<p>Text</p>" * 14 + "<button {...props}><svg />%s</button></div>;"
    repo.commit({"ui.tsx": ui % "<span>Close</span>", "A.tsx": user("A", '{ Bar } from "./ui"', "Bar")})
    assert places(staged(repo, {"ui.tsx": ui % ""})) == ["A.tsx:2 button-name"]
