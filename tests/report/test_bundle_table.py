from gate.core.bundle_result import AppSizes, BundleResult, SizeChange
from gate.report.bundle_picture import picture
from gate.report.bundle_table import tables

PACKAGES = [SizeChange(name=f"<img src={number}>", before=0, after=number * 1024) for number in (4, 3, 2, 1)]
APP = AppSizes(path="web", bundler="Vite", total=SizeChange(name="total", before=2048, after=12288), packages=PACKAGES)
RESULT = BundleResult(status="pass", release="<b>v1", apps=[APP])


def test_a_table_sums_what_it_leaves_out_and_drops_empty_columns():
    assert tables(RESULT, limit=2)[1] == (
        "Packages in web",
        ["Package", "<b>v1", "Now", "Change"],
        [
            ["<img src=4>", "0 B", "4.0 KB", "+4.0 KB"],
            ["<img src=3>", "0 B", "3.0 KB", "+3.0 KB"],
            ["(2 more)", "0 B", "3.0 KB", "+3.0 KB"],
        ],
    )


def test_the_picture_is_to_scale_and_names_stay_text():
    html = picture(RESULT)
    assert "<img" not in html and "<b>v1" not in html and "&lt;img src=4&gt;" in html
    assert "width:100.00%" in html and "width:75.00%" in html
    assert picture(BundleResult(status="not-measured")) == ""
