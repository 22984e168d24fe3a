"""What is hidden in a text, what is kept, and how long that takes."""

import random
import string
import time

import pytest
from observatory_backends.qualcomm.adb.device import runner_lines

from observatory_widgets._observatory.archive.scrubbing import Scrubber
from observatory_widgets._privacy.redactor import Redactor

# `@@` stands for a secret.
LEAKS = [
    "401 for url https://jo:@@@hub.example/m.git",
    "git clone https://@@@hub.example/m.git",
    "postgres://jo:a/@@@db.example:5432/x",
    "https://hub.example/m?a=1&token=@@&b=2",
    "https://s3.example/m?X-Amz-Signature=@@",
    "https://blob.example/m?sv=1&amp;sig=@@",
    "Authorization: Bearer @@",
    "{'Authorization': 'Basic @@'}",
    'headers["authorization"] = "token @@"',
    "sent Bearer @@ twice",
    "Cookie: id=@@; theme=dark",
    "Invalid user token hf" + "_@@.",
    "gh" + "p_@@",
    "github" + "_pat_11_@@",
    "sk" + "-proj-@@",
    "ey" + "JhbGciOiJIUzI1.@@.@@",
    "-----BEGIN RSA PRIVATE" + " KEY-----\n@@\n-----END RSA PRIVATE" + " KEY-----",
    "password=@@",
    "DB_PASSWORD: @@",
    "login(user='jo', password='two @@ words')",
    '{"api_key": "@@"}',
    r'"{\"client_secret\": \"@@\"}"',
    "<td>password=&quot;@@&quot;</td>",
    "aws_secret_access_key = @@",
    'from_pretrained("m", token="@@")',
    "use_auth_token=@@",
    "f(token=None,password=@@)",
    "Invalid token: @@",
    'os.environ["WANDB_KEY"] = "@@"',
    'os.getenv("HF_TOKEN", "@@")',
    'api_key: str = "@@"',
    "X-Api-Key: @@",
    "export.py --token @@ --seed 1",
    "['cli', '--hf-token', '@@']",
    "--password=@@",
    "curl -u jo:@@ hub.example",
    "get(url, auth=('jo', '@@'))",
    "adb -s @@ shell ls",
    "adb command failed: ['adb', '-H', 'lab-@@', '-s', '@@', 'push']",
    "error: device '@@' not found",
    "ANDROID_SERIAL=@@",
    "\n01-02 03:04:05.678  1234  1240 I Mail    : to @@",
    "\nI/Mail( 1234): to @@",
]
KEPT = [
    "model(ids, token_type_ids=types, num_tokens=5, max_new_tokens=128)",
    "(token): Embedding(100, 8) in blocks.0.token and token.weight",
    "token = self.token(x); next_token = logits.argmax(-1)",
    "f(token=token, password=args.password, api_key=os.environ['KEY'], secret=None)",
    "pad_token='<pad>', eos_token=\"endoftext\", cls_token: Parameter, per_token=True",
    "token: 151643, token=linear_12, token: 12.5ms, token: unexpected",
    "--tokenizer_path tokenizer.model --max-tokens 128 --token --verbose",
    "hf_hub_download(repo) in hf_argparser, sk-learn, key=value, sort_key=length",
    "first_pass: fuse_conv2d, graph_key='forward1'",
    "the password is missing, a bearer of news, ['password', 'user']",
    "ssh://git@hub.example/m.git https://hub.example:8080/m@v1?revision=main",
    "adb shell ls -s models",
    "01-02 03:04:05.678 E ExecuTorch: failed",
    "atom_to_token=inputs.atom_to_token,",
    "int8 per token, dynamic",
]


def secret(rng):
    letters = rng.choices(string.ascii_letters + string.digits, k=rng.randint(20, 60))
    return "".join(letters) + rng.choice(string.digits)


@pytest.mark.parametrize("text", KEPT)
def test_ordinary_text_is_kept(text):
    assert Scrubber(absolute_paths=False)(text) == text


@pytest.mark.parametrize("absolute_paths", [False, True])
def test_no_secret_survives_and_the_text_around_it_does(absolute_paths):
    rng, clean = random.Random(14), Scrubber(absolute_paths=absolute_paths)
    for leak in LEAKS * 15:
        value, before, after = secret(rng), rng.choice(KEPT), rng.choice(KEPT)
        other = rng.choice(LEAKS).replace("@@", second := secret(rng))
        gap = rng.choice([" ", "\n", "\t", ": ", " ("])
        text = f"{before} .{gap}{leak.replace('@@', value)}\n{other}\n{after}"
        once = clean(text)
        parts = [each[i : i + 8] for each in (value, second) for i in range(len(each) - 7)]
        assert not any(part in once for part in parts), once
        assert once.startswith(before), text
        assert once.endswith(after), text
        assert clean(once) == once


def test_a_password_need_not_look_random_and_an_access_key_needs_no_name():
    text = f"password=letmein, --token opensesame and {'AK' + 'IA' + 'B7' * 8}"
    assert Redactor()(text) == "password=***, --token *** and ***"


def test_values_of_secret_variables_are_hidden_wherever_they_are(monkeypatch):
    monkeypatch.setenv("LAB_TOKEN", "blue moon/7")
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "disabled")
    monkeypatch.setenv("USE_AUTH", "true")
    assert Redactor()("blue moon/7 blue%20moon%2F7 disabled true") == "*** *** disabled true"


def test_onnx_names_are_not_taken_for_paths_in_a_table():
    names = ["/encoder/layer.0/attention/MatMul", "reads /fc/a/Gemm_output_0"]
    assert Redactor().data([*names, "/nfs/team/a/m.pte"]) == [*names, "…/a/m.pte"]


@pytest.mark.parametrize(
    "piece",
    [
        *["a", "token=", "token=a(", "token='", "password: ", "--token ", "_key", "eyJ", "eyJ-"],
        *["://", "://a:", "?a", "&a", "Bearer ", "-----BEGIN ", "adb -s ", "-u a", "1.000 1\n"],
        *["/a", "/a A", "/", "'/a", "\\", "C:\\a ", "[1 ", "[", " ", "tensor([", "cookie: a"],
    ],
)
def test_long_text_takes_linear_time(piece):
    def seconds(length):
        start = time.process_time()
        Scrubber(absolute_paths=False)("=/ " + piece * (length // len(piece)))
        return time.process_time() - start

    # Quadratic time would be 100 times as long.
    assert seconds(50_000) < 30 * seconds(5_000) + 0.05


def test_only_the_runners_lines_of_a_logcat_are_kept():
    def line(process, tag, message, user="shell"):
        return f"01-02 03:04:05.678 {user}  {process}  {process} E {tag}: {message}"

    def messages(*lines):
        kept, others = runner_lines("\n".join(lines), "shell cd /w && ./runner --model_path m.pte")
        assert len(kept) + others == len(lines)
        assert [Redactor()(each) for each in kept] == kept
        return [each.rpartition(": ")[2] for each in kept]

    mail, camera = line(7, "Mail", "private"), line(8, "QnnDsp", "camera")
    ours = [line(9, "runner", "opened"), line(9, "QnnDsp", "failed")]
    crash = [
        line(10, "DEBUG", "pid: 9, tid: 9, name: r  >>> ./runner <<<"),
        line(10, "DEBUG", "pc"),
    ]
    assert messages(mail, camera, *ours, "no format") == ["opened", "failed"]
    assert messages(mail, ours[1], *crash) == ["failed", "r  >>> ./runner <<<", "pc"]
    assert messages(mail, ours[1]) == ["failed"]
    assert messages(mail, camera, ours[1]) == []
    app = line(11, "ExecuTorch", "a prompt", user="10234")
    assert messages(app) == []
    assert messages(app, ours[1]) == ["failed"]
