from tests.support.marked import check


def test_a_control_needs_a_name_at_every_width_at_which_it_is_shown(repo):
    findings = check(
        repo,
        """import { Box, Button } from "@mui/material";
        import { Text } from "@mantine/core";
        const Save = ({ text }) => <button><svg /><span className="hidden md:block">{text}</span></button>;
        const Wide = () => <button><span className="max-lg:hidden">Go</span></button>;
        export const Page = ({ on, words }) => (<>
          <button><span className="md:hidden">Go</span></button> {/* ! button-name */}
          <button><span className="hidden min-[400px]:inline">{words}</span></button> {/* ! button-name */}
          <button><span className="d-none d-xxl-inline">Go</span></button> {/* ! button-name */}
          <button><b className="sm:hidden">Go</b><b className="hidden lg:inline">On</b></button> {/* ! button-name */}
          <Button><Box sx={{ display: { xs: "none", sm: "block" } }}>Go</Box></Button> {/* ! button-name */}
          <a href="/"><Text visibleFrom="sm">Home</Text></a> {/* ! link-name */}
          <button title="Go"><span className="hidden sm:inline">Go</span></button>
          <button><span className="hidden sm:inline">Go</span>{words}</button>
          <button><span className="hidden group-hover:inline">Go</span></button>
          <button><span className="hidden tablet:inline">Go</span></button>
          <button><span className={on ? "max-sm:hidden" : ""}>Go</span></button>
          <button><b className="max-sm:hidden">Go on</b><b className="sm:hidden">Go</b></button>
          <p className="hidden tablet:block"><button><span className="hidden sm:inline">Go</span></button></p>
          <label htmlFor="go" className="hidden sm:block">Go</label><button id="go" />
          <p className="hidden lg:block"><Wide /></p>
          <Wide /> {/* ! button-name */}
        </>);
        export const Saving = () => <p className="max-md:hidden"><Save text="Save" /></p>;""",
    )
    assert [finding.message.split()[-2] for finding in findings[:2]] == ["wider", "narrow"]
