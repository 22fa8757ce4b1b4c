FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/wordprint && /opt/wordprint/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/wordprint /opt/wordprint
RUN useradd --uid 10001 --create-home wordprint
ENV PATH=/opt/wordprint/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /home/wordprint
EXPOSE 8000
ENTRYPOINT ["wordprint"]
CMD ["api", "--host", "0.0.0.0"]
