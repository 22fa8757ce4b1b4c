"""The Celery app: it runs jobs, recovers them and sends their webhooks."""
