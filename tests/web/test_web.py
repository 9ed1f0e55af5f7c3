import pytest

from bookmaker.web.book_page import book_app
from bookmaker.web.handout_page import handout_app

FORM = {"words": "apple, pear", "seed": "1"}


@pytest.fixture(scope="module")
def client():
    return handout_app().test_client()


@pytest.mark.parametrize("host", ["127.0.0.1:8470", "localhost:8470"])
def test_its_own_page_is_answered(client, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.post("/sheet/puzzle", data=FORM, headers=headers).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.example:8470", "a.localhost"])
@pytest.mark.parametrize("path", ["/", "/static/base.css"])
def test_another_name_for_this_computer_is_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
@pytest.mark.parametrize("path", ["/sheet/puzzle", "/sheet.pdf", "/lists?name=a.txt"])
def test_a_request_from_another_site_is_refused(client, path, headers):
    assert client.post(path, data=FORM, headers=headers).status_code == 403


def test_a_book_is_guarded_too(folder):
    (folder / "book.yaml").write_text("title: T\npuzzles: [animals]\n")
    client = book_app(folder / "book.yaml").test_client()
    assert client.get("/book", headers={"Host": "other.example"}).status_code == 400
    assert client.get("/book", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403


def test_a_link_from_another_site_opens_the_page_but_a_frame_cannot(client):
    reply = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert reply.status_code == 200
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]


def test_large_requests_are_refused_with_a_reason(client):
    form = client.post("/sheet/puzzle", data={"words": "a" * 300_000})
    upload = client.post("/lists?name=a.txt", data=b"a" * (20 * 2**20 + 1))
    assert (form.status_code, upload.status_code) == (413, 413)
    assert "too much" in upload.json["problems"][0]["what"]


@pytest.mark.parametrize("path", ["/static/../web.py", "/static/%2e%2e/web.py", "/web.py"])
def test_only_the_static_files_are_served(client, path):
    assert client.get(path).status_code == 404
