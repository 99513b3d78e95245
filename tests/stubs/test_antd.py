"""What a rendered case cannot show: props and values that only the running app has."""

import json

import pytest

from tests.support.marked import check, run

IMPORTS = 'import { Avatar, Button, DatePicker, Form, Input, Modal, Select, Switch, Table } from "antd";\n'


def test_wrappers_that_forward_their_props_are_not_at_fault(repo):
    tags = ("Avatar", "Button", "DatePicker", "DatePicker.RangePicker", "Input", "Modal", "Select", "Switch", "Table")
    check(
        repo,
        IMPORTS + "\n".join(f"export const W{n} = (props) => <{tag} {{...props}} />;" for n, tag in enumerate(tags)),
    )


def test_an_item_gives_its_child_a_value_and_an_id(repo):
    code = """const Shows = ({ value }) => <Button>{value}</Button>;
        const Drops = ({ value }) => <Input value={value} />; /* ! form-label */
        export const Page = ({ t, field }) => (<Form>
          <Form.Item name="a"><Shows /></Form.Item>
          <Form.Item name="b" label="Berth"><Drops /></Form.Item>
          <Form.Item name="c" label={t("crew")}><Input /></Form.Item>
          <Form.Item name="d"><Input /></Form.Item> {/* ! form-label */}
        </Form>);
        export const Row = ({ field }) => (<Form>
          <Form.Item {...field}><Input /></Form.Item>
          <Form.Item name={[field.name, "port"]} label="Port"><Select /></Form.Item>
        </Form>);"""
    check(repo, IMPORTS + code)


def test_a_clickable_icon_is_out_of_the_keyboards_reach(repo):
    code = """import { DeleteOutlined } from "@ant-design/icons";
        export const Page = () => (<div>
          <p><DeleteOutlined onClick={() => history.back()} /></p> {/* ! click-handler */}
          <Button icon={<DeleteOutlined />} onClick={() => history.back()} />
        </div>);"""
    check(repo, IMPORTS + code)


def test_subpaths_and_the_pro_form_package_lead_to_the_same_components(repo):
    code = """import Button from "antd/es/button";
        import Shape from "antd/es/skeleton/Button";
        import Switch from "antd/lib/switch";
        import TextArea from "antd/es/input/TextArea";
        import ProForm, { ProFormText } from "@ant-design/pro-form";
        export const Page = () => (<ProForm>
          <Button /> {/* ! button-name */}
          <Shape />
          <Switch /> {/* ! form-label */}
          <TextArea /> {/* ! form-label */}
          <ProFormText name="a" /> {/* ! form-label */}
          <ProFormText name="b" label="Berth" />
        </ProForm>);"""
    check(repo, code)


@pytest.mark.parametrize(("major", "mark"), [(3, ""), (5, "/* ! form-label */"), (6, "")])
def test_whether_a_label_follows_its_childs_own_id_depends_on_the_version(repo, major, mark):
    code = f'export const Page = () => <Form.Item name="a" label="Berth"><Input id="b" /></Form.Item>; {mark}'
    check(
        repo, {"package.json": json.dumps({"dependencies": {"antd": f"^{major}.0.0"}}), "src/Page.tsx": IMPORTS + code}
    )


def test_an_item_labels_a_field_however_it_is_made(repo):
    code = """import styled from "styled-components";
        const Wide = styled(Input)`width: 100%;`;
        const { Item } = Form;
        const pick = (kind) => (kind === "flag" ? <Switch /> : <Input />);
        export const Page = ({ kind, fields, formProps }) => (<Form {...formProps}>
          <Item name="a" label="Berth"><Wide /></Item>
          <Item name="b" label="Crew">{/* Either. */}{kind ? <Select /> : <Input />}</Item>
          {fields.map((it) => <Item name={it.name} label={it.label}>{pick(it.kind)}</Item>)}
        </Form>);"""
    check(repo, IMPORTS + code)


def test_a_pro_field_is_advised_of_its_own_props(repo):
    code = """import { ProFormSelect } from "@ant-design/pro-components";
        export const Page = () => <><ProFormSelect name="a" /><Select /></>;"""
    repo.commit({"Page.tsx": IMPORTS + code})
    pro, plain = run(repo).findings
    assert ("fieldProps" in pro.fix, "`Form.Item`" in plain.fix) == (True, True)
