"""Health, metrics and the webhook secret."""

from flask import Response, current_app
from flask_smorest import Blueprint
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from schemas import replies
from service.access import workspace
from service.describing import deletes, gives, gives_text
from service.problems import RETRY_SECONDS, Problem
from service.replies import json_reply, no_content
from service.state import state
from store import leases, webhooks

blueprint = Blueprint("operations", __name__, description="Running the service, and connecting it to others.")


@blueprint.route("/healthz")
@gives(replies.Status, "It is.", security=[])
def get_health() -> Response:
    """Tell that the API is up."""
    return json_reply(replies.Status("ok"))


@blueprint.route("/readyz")
@gives(replies.Status, "Both hold.", security=[])
def get_readiness() -> Response:
    """Tell that Redis takes writes and that a worker can run jobs."""
    if not leases.census(state().client).workers:
        detail = "No worker can run jobs; start `wordprint worker`, or see its log."
        raise Problem(503, "no_worker", detail, retry_after=RETRY_SECONDS)
    return json_reply(replies.Status("ok"))


@blueprint.route("/metrics")
@gives_text("text/plain", "The metrics, which name no workspace.")
def get_metrics() -> Response:
    """Get Prometheus metrics."""
    return Response(generate_latest(current_app.extensions["metrics"]), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blueprint.route("/v1/webhook-secret")
@gives(replies.WebhookSecret, "The secret, as Standard Webhooks libraries take it.")
def get_webhook_secret() -> Response:
    """Get the secret that signs this workspace's webhooks."""
    return json_reply(replies.WebhookSecret(webhooks.secret(workspace())))


@blueprint.route("/v1/webhook-secret", methods=["DELETE"])
@deletes
def delete_webhook_secret() -> Response:
    """Withdraw the secret. A new one takes its place."""
    webhooks.forget_secret(workspace())
    return no_content()
