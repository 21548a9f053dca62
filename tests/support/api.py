import secrets

import httpx

PASSWORD = "four green frogs"


def client_of(server):
    return httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, verify=False)


def new_account(client, name, **more):
    return client.post("/accounts", json={"name": name, "password": PASSWORD} | more)


def new_tournament(client, name="Cup"):
    body = {"secret": secrets.token_hex(16), "name": name, "format": "arena"}
    return client.post("/tournaments", json=body)


def sign_up(client, name="player"):
    answer = new_account(client, name)
    assert answer.status_code == 201, answer.text
    return client


def sign_in(client, name="player", password=PASSWORD, **options):
    return client.post("/session", json={"name": name, "password": password}, **options)


def refusal(answer, status):
    assert answer.status_code == status, answer.text
    return answer.json()["detail"]


def refused(answer):
    return answer.status_code, answer.json()["code"]


def unlock(moderator):
    """Give a signed-in moderator's password again."""
    answer = moderator.post("/moderation/proof", json={"password": PASSWORD}).raise_for_status()
    moderator.headers["Authorization"] = f"Bearer {answer.json()['proof']}"
    return moderator
