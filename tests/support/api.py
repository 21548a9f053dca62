import httpx

PASSWORD = "four green frogs"


def client_of(server):
    return httpx.Client(base_url=f"{server.url}/api/v1", timeout=60, verify=False)


def sign_up(client, name="player"):
    answer = client.post("/accounts", json={"name": name, "password": PASSWORD})
    assert answer.status_code == 201, answer.text
    return client


def sign_in(client, name="player", password=PASSWORD, **options):
    return client.post("/session", json={"name": name, "password": password}, **options)


def refusal(answer, status):
    assert answer.status_code == status, answer.text
    return answer.json()["detail"]


def unlock(moderator):
    """Give a signed-in moderator's password again."""
    answer = moderator.post("/moderation/proof", json={"password": PASSWORD}).raise_for_status()
    moderator.headers["Authorization"] = f"Bearer {answer.json()['proof']}"
    return moderator
