# Written by `python -m service.openapi`.
info:
  description: Tells who wrote a text, how sure that is, and why.
  title: Wordprint
  version: 0.2.0
security:
- key: []
- {}
paths:
  /v1/authors:
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: The id or name of the previous page's last item.
        schema:
          type: string
          default: ''
        required: false
      responses:
        '200':
          description: Authors, by name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuthorSummaryPage'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the stored authors.
      tags:
      - authors
      operationId: list_authors
  /v1/authors/{author}:
    get:
      responses:
        '200':
          description: The author. A count of words is null until the profile is built.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StoredAuthor'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get an author, with a list of the texts.
      tags:
      - authors
      operationId: get_author
    parameters:
    - in: path
      name: author
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      parameters:
      - in: query
        name: from_jobs
        description: Also erase all that is kept of each job that names the author, but its status.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '204':
          description: It is gone.
        default:
          $ref: '#/components/responses/Problem'
      summary: Erase an author, the texts and what derives from them.
      tags:
      - authors
      operationId: delete_author
  /v1/authors/{author}/texts:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedTextsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedTextsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Add texts to an author, who is created if need be.
      description: Texts given as JSON are stored by the time of the reply. Files are stored when the job succeeds, all or
        none.
      tags:
      - authors
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TextsRequest'
            example:
              texts:
              - title: No. 10
                text: Among the numerous advantages promised by a well constructed ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/TextsRequestForm'
      operationId: add_texts
    parameters:
    - in: path
      name: author
      required: true
      schema:
        type: string
        minLength: 1
  /v1/corpora:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedTextsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddedTextsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Store many authors' files, all or none.
      description: Files, loose or in a zip, are named `author/title.ext` or `Author_Title.ext`.
      tags:
      - authors
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/CorpusRequestForm'
      operationId: add_corpus
  /v1/authors/{author}/texts/{text_id}:
    get:
      responses:
        '200':
          description: The text, as it was given or read.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownText'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get a stored text.
      tags:
      - authors
      operationId: get_text
    parameters:
    - in: path
      name: author
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: text_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: It is gone.
        default:
          $ref: '#/components/responses/Problem'
      summary: Erase a text and what derives from it.
      tags:
      - authors
      operationId: delete_text
  /v1/authors/{author}/profile:
    get:
      parameters:
      - in: query
        name: language
        description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        schema:
          type:
          - string
          - 'null'
          maxLength: 1000
        required: false
      - in: query
        name: top_words
        description: How many of the most frequent words to list.
        schema:
          type: integer
          default: 200
          minimum: 1
          maximum: 10000
        required: false
      - in: query
        name: nodes
        description: The number of function words in the network.
        schema:
          type: integer
          default: 60
          minimum: 2
          maximum: 300
        required: false
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get an author's word frequencies and word adjacency network.
      tags:
      - authors
      operationId: get_profile
    parameters:
    - in: path
      name: author
      required: true
      schema:
        type: string
        minLength: 1
  /v1/candidate-sets:
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: The id or name of the previous page's last item.
        schema:
          type: string
          default: ''
        required: false
      responses:
        '200':
          description: Sets, by name.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CandidateSetPage'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the candidate sets.
      tags:
      - candidate-sets
      operationId: list_candidate_sets
  /v1/candidate-sets/{name}:
    put:
      responses:
        '200':
          description: The set, replaced.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CandidateSet'
        '201':
          description: The set, new.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CandidateSet'
        default:
          $ref: '#/components/responses/Problem'
      summary: Create or replace a candidate set.
      tags:
      - candidate-sets
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CandidateSetRequest'
            example:
              authors:
              - hamilton
              - jay
              - madison
      operationId: put_candidate_set
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
    get:
      responses:
        '200':
          description: The set.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CandidateSet'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get a candidate set.
      tags:
      - candidate-sets
      operationId: get_candidate_set
    delete:
      responses:
        '204':
          description: It is gone.
        default:
          $ref: '#/components/responses/Problem'
      summary: Delete a candidate set. Its authors stay.
      tags:
      - candidate-sets
      operationId: delete_candidate_set
  /v1/attributions:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttributionsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttributionsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AttributionsRequest'
            example:
              texts:
              - title: No. 49
                text: As the people are the only legitimate fountain of power, ...
              candidates:
              - hamilton
              - madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/AttributionsRequestForm'
      summary: Tell who wrote each text.
      operationId: start_attributions
  /v1/verifications:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerificationsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerificationsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerificationsRequest'
            example:
              texts:
              - title: No. 49
                text: As the people are the only legitimate fountain of power, ...
              author: madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/VerificationsRequestForm'
      summary: Tell whether an author wrote each text.
      operationId: start_verifications
  /v1/segmentations:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SegmentationJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SegmentationJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SegmentationsRequest'
            example:
              text:
                title: No. 49
                text: As the people are the only legitimate fountain of power, ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SegmentationsRequestForm'
      summary: Find where the hand changes in a text.
      operationId: start_segmentations
  /v1/evaluations:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EvaluationJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EvaluationJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvaluationsRequest'
            example:
              candidates:
              - hamilton
              - madison
      summary: Measure how well authors are told apart.
      operationId: start_evaluations
  /v1/comparisons:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComparisonJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ComparisonJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ComparisonsRequest'
            example:
              candidates:
              - hamilton
              - madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ComparisonsRequestForm'
      summary: Measure, cluster and map the distances between texts.
      operationId: start_comparisons
  /v1/style-tests:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StyleTestsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StyleTestsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StyleTestsRequest'
            example:
              candidates:
              - hamilton
              - madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/StyleTestsRequestForm'
      summary: Run the classic tests of style.
      operationId: start_style_tests
  /v1/vocabularies:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VocabulariesJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VocabulariesJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VocabulariesRequest'
            example:
              candidates:
              - hamilton
              - madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/VocabulariesRequestForm'
      summary: Measure vocabularies.
      operationId: start_vocabularies
  /v1/shared-phrases:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedPhrasesJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SharedPhrasesJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SharedPhrasesRequest'
            example:
              texts:
              - title: No. 49
                text: As the people are the only legitimate fountain of power, ...
              candidates:
              - hamilton
              - madison
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/SharedPhrasesRequestForm'
      summary: Find the phrases that each text shares with the candidates.
      operationId: start_shared_phrases
  /v1/contrasts:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContrastsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        '202':
          description: The job, queued or running.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContrastsJob'
          headers:
            Location:
              description: The job's path.
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      tags:
      - analyses
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      - in: header
        name: Idempotency-Key
        description: The same request under the same key gets the first job; a changed one is refused.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContrastsRequest'
            example:
              candidates:
              - hamilton
              - madison
      summary: Find words that authors prefer and avoid.
      operationId: start_contrasts
  /v1/jobs:
    get:
      parameters:
      - in: query
        name: limit
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: after
        description: The id or name of the previous page's last item.
        schema:
          type: string
          default: ''
        required: false
      - in: query
        name: kind
        description: Repeat it for several.
        schema:
          type: array
          items:
            type: string
            enum:
            - attributions
            - verifications
            - segmentations
            - evaluations
            - comparisons
            - style-tests
            - vocabularies
            - shared-phrases
            - contrasts
            - texts
            - corpora
        required: false
        explode: true
        style: form
      - in: query
        name: status
        schema:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        required: false
      responses:
        '200':
          description: Jobs, newest first, without their results.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobSummaryPage'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the jobs.
      tags:
      - jobs
      operationId: list_jobs
  /v1/jobs/{job_id}:
    get:
      responses:
        '200':
          description: The job. Its result has the shape given under the POST that started it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get a job.
      tags:
      - jobs
      parameters:
      - in: header
        name: Prefer
        description: '`wait=N` holds the reply until the job ends, for up to N seconds (60 at most).'
        schema:
          type: string
        example: wait=1
      operationId: get_job
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
    delete:
      responses:
        '204':
          description: It is gone.
        default:
          $ref: '#/components/responses/Problem'
      summary: Erase a job, its texts and its result, and stop it if it has not ended.
      tags:
      - jobs
      operationId: delete_job
  /v1/jobs/{job_id}/cancel:
    post:
      responses:
        '200':
          description: The job, canceled.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        default:
          $ref: '#/components/responses/Problem'
      summary: Cancel a queued or running job.
      tags:
      - jobs
      operationId: cancel_job
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/jobs/{job_id}/texts/{n}:
    get:
      responses:
        '200':
          description: The text that the result's offsets refer to.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobText'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get one of a job's texts, counting from 0, as it was given or read.
      tags:
      - jobs
      operationId: get_job_text
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: n
      required: true
      schema:
        type: integer
        minimum: 0
  /v1/jobs/{job_id}/report:
    get:
      responses:
        '200':
          description: One self-contained page.
          content:
            text/html:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Get a job's result as a page to read or print.
      tags:
      - jobs
      operationId: get_report
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
  /v1/jobs/{job_id}/tables/{name}.csv:
    get:
      responses:
        '200':
          description: The table, with a header row.
          content:
            text/csv:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Get one of the tables of a job's result. The refusal of an unknown name lists them.
      tags:
      - jobs
      operationId: get_table
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
  /healthz:
    get:
      responses:
        '200':
          description: It is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
        default:
          $ref: '#/components/responses/Problem'
      summary: Tell that the API is up.
      tags:
      - operations
      security: []
      operationId: get_health
  /readyz:
    get:
      responses:
        '200':
          description: They are.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
        default:
          $ref: '#/components/responses/Problem'
      summary: Tell that Redis and a worker are up.
      tags:
      - operations
      security: []
      operationId: get_readiness
  /metrics:
    get:
      responses:
        '200':
          description: The metrics, which name no workspace.
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Get Prometheus metrics.
      tags:
      - operations
      operationId: get_metrics
  /v1/webhook-secret:
    get:
      responses:
        '200':
          description: The secret, as Standard Webhooks libraries take it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookSecret'
        default:
          $ref: '#/components/responses/Problem'
      summary: Get the secret that signs this workspace's webhooks.
      tags:
      - operations
      operationId: get_webhook_secret
    delete:
      responses:
        '204':
          description: It is gone.
        default:
          $ref: '#/components/responses/Problem'
      summary: Withdraw the secret. A new one takes its place.
      tags:
      - operations
      operationId: delete_webhook_secret
tags:
- name: authors
  description: Texts of known authorship.
- name: candidate-sets
  description: Named candidates.
- name: analyses
  description: Each starts a job.
- name: jobs
  description: Work in hand, and its results.
- name: operations
  description: Running the service, and connecting it to others.
openapi: 3.1.0
components:
  schemas:
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
        detail:
          type: string
        field:
          type:
          - string
          - 'null'
        request_id:
          type: string
      required:
      - code
      - detail
      - field
      - request_id
      - status
      - title
      - type
      additionalProperties: false
    AuthorSummary:
      type: object
      properties:
        id:
          type: string
        texts:
          type: integer
        words:
          type:
          - integer
          - 'null'
      required:
      - id
      - texts
      - words
      additionalProperties: false
    AuthorSummaryPage:
      type: object
      properties:
        authors:
          type: array
          items:
            $ref: '#/components/schemas/AuthorSummary'
        total:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: The next page's path.
      required:
      - authors
      - next
      - total
      additionalProperties: false
    TextSummary:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type:
          - integer
          - 'null'
        format:
          type:
          - string
          - 'null'
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
        added_at:
          type: string
      required:
      - added_at
      - format
      - id
      - left_out
      - metadata
      - title
      - words
      additionalProperties: false
    StoredAuthor:
      type: object
      properties:
        id:
          type: string
        words:
          type:
          - integer
          - 'null'
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TextSummary'
      required:
      - id
      - texts
      - words
      additionalProperties: false
    Division:
      type: object
      properties:
        title:
          type: string
          maxLength: 1000
        start:
          type: integer
          minimum: 0
        end:
          type: integer
          minimum: 0
      required:
      - end
      - start
      - title
      additionalProperties: false
    Text:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          maxLength: 1000
        text:
          type: string
          minLength: 1
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        divisions:
          type: array
          minItems: 0
          maxItems: 10000
          description: Acts, scenes or chapters, by offsets in code points.
          items:
            $ref: '#/components/schemas/Division'
      required:
      - text
      additionalProperties: false
    TextsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: Texts known to be by this author.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
      required:
      - texts
      additionalProperties: false
    TextsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: Texts known to be by this author.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    JobError:
      type: object
      properties:
        code:
          type: string
        detail:
          type: string
        field:
          type:
          - string
          - 'null'
      required:
      - code
      - detail
      - field
      additionalProperties: false
    Webhook:
      type: object
      properties:
        url:
          type: string
        status:
          type: string
          enum:
          - pending
          - delivered
          - failed
        attempts:
          type: integer
      required:
      - attempts
      - status
      - url
      additionalProperties: false
    FileRead:
      type: object
      properties:
        title:
          type: string
        format:
          type: string
        words:
          type: integer
        left_out:
          type: object
          additionalProperties:
            type: integer
      required:
      - format
      - left_out
      - title
      - words
      additionalProperties: false
    AddedText:
      type: object
      properties:
        author:
          type: string
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type:
          - integer
          - 'null'
        format:
          type:
          - string
          - 'null'
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
        duplicate:
          type: boolean
      required:
      - author
      - duplicate
      - format
      - id
      - left_out
      - metadata
      - title
      - words
      additionalProperties: false
    AddedTexts:
      type: object
      properties:
        texts:
          type: array
          items:
            $ref: '#/components/schemas/AddedText'
      required:
      - texts
      additionalProperties: false
    AddedTextsJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/AddedTexts'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    CorpusRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        dry_run:
          type: boolean
          description: List the authors and texts found, and store nothing.
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    KnownText:
      type: object
      properties:
        id:
          type: string
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type:
          - integer
          - 'null'
        format:
          type:
          - string
          - 'null'
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
        added_at:
          type: string
        divisions:
          type: array
          items:
            type: object
            additionalProperties: {}
        text:
          type: string
      required:
      - added_at
      - divisions
      - format
      - id
      - left_out
      - metadata
      - text
      - title
      - words
      additionalProperties: false
    WordFrequency:
      type: object
      properties:
        word:
          type: string
        count:
          type: integer
        per_1000:
          type: number
      required:
      - count
      - per_1000
      - word
      additionalProperties: false
    Network:
      type: object
      properties:
        words:
          type: array
          items:
            type: string
        matrix:
          type: array
          items:
            type: array
            items:
              type: number
        limit_probabilities:
          type: array
          items:
            type: number
      required:
      - limit_probabilities
      - matrix
      - words
      additionalProperties: false
    TextUsed:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        sha256:
          type: string
        file_sha256:
          type:
          - string
          - 'null'
      required:
      - author
      - file_sha256
      - sha256
      - title
      additionalProperties: false
    KnownTexts:
      type: object
      properties:
        count:
          type: integer
        sha256:
          type: string
      required:
      - count
      - sha256
      additionalProperties: false
    Provenance:
      type: object
      properties:
        version:
          type: string
        options:
          type: object
          additionalProperties: {}
        seed:
          type: integer
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TextUsed'
        known_texts:
          anyOf:
          - $ref: '#/components/schemas/KnownTexts'
          - type: 'null'
      required:
      - known_texts
      - options
      - seed
      - texts
      - version
      additionalProperties: false
    Profile:
      type: object
      properties:
        author:
          type: string
        words:
          type: integer
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/WordFrequency'
        wan:
          $ref: '#/components/schemas/Network'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - author
      - frequencies
      - provenance
      - wan
      - words
      additionalProperties: false
    CandidateSet:
      type: object
      properties:
        name:
          type: string
        authors:
          type: array
          items:
            type: string
      required:
      - authors
      - name
      additionalProperties: false
    CandidateSetPage:
      type: object
      properties:
        candidate_sets:
          type: array
          items:
            $ref: '#/components/schemas/CandidateSet'
        total:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: The next page's path.
      required:
      - candidate_sets
      - next
      - total
      additionalProperties: false
    CandidateSetRequest:
      type: object
      properties:
        authors:
          type: array
          minItems: 1
          maxItems: 10000
          description: Stored authors' ids.
          items:
            type: string
      required:
      - authors
      additionalProperties: false
    InlineAuthor:
      type: object
      properties:
        author:
          type: string
          minLength: 1
          maxLength: 200
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
      required:
      - author
      - texts
      additionalProperties: false
    AttributionsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - wan
          - wan-paper
          - wan-egan
          - burrows
          - cosine-delta
          - eder
          - argamon
          - minmax
          description: How texts are scored against candidates.
        topic_blind:
          type: boolean
          default: false
          description: See only function words, punctuation and masked text.
        punctuation:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart.'
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: 'WAN and Delta: count these words instead of choosing them.'
          items:
            type: string
            maxLength: 1000
        nodes:
          type:
          - integer
          - 'null'
          description: 'WAN: the number of function words. By default, each variant''s own.'
          minimum: 2
          maximum: 300
        choose_nodes:
          type: boolean
          default: false
          description: 'WAN: choose the number of words, from 20 to 80, by cross-validation.'
        window:
          type:
          - integer
          - 'null'
          description: 'WAN: words that count as adjacent. 10; 5 in wan-egan.'
          minimum: 1
          maximum: 50
        discount:
          type: number
          default: 0.75
          description: 'WAN: the factor by which each further word weighs less.'
          minimum: 0.01
          maximum: 1
        stoppers:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: "WAN: marks that end the window, with \xB6 for a blank line. Sentence ends; none in wan-egan."
        first_rank:
          type: integer
          default: 1
          description: 'Delta: the rank of the most frequent word used.'
          minimum: 1
          maximum: 10000
        last_rank:
          type: integer
          default: 500
          description: 'Delta: the rank of the least frequent word used.'
          minimum: 1
          maximum: 10000
        culling:
          type: number
          default: 0.0
          description: 'Delta: keep words found in at least this percent of known texts.'
          minimum: 0
          maximum: 100
        outsider_prior:
          type: number
          default: 0.2
          description: The chance beforehand that none of the candidates wrote it. 0 is a closed set.
          minimum: 0
          maximum: 0.99
        top_k:
          type:
          - integer
          - 'null'
          description: List only this many candidates. By default, all.
          minimum: 1
          maximum: 10000
        evidence:
          type: boolean
          default: true
          description: Give the reasons for each answer. Without them a large batch is quicker.
      required:
      - texts
      additionalProperties: false
    AttributionsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - wan
          - wan-paper
          - wan-egan
          - burrows
          - cosine-delta
          - eder
          - argamon
          - minmax
          description: How texts are scored against candidates.
        topic_blind:
          type: boolean
          default: false
          description: See only function words, punctuation and masked text.
        punctuation:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart.'
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: 'WAN and Delta: count these words instead of choosing them.'
          items:
            type: string
            maxLength: 1000
        nodes:
          type:
          - integer
          - 'null'
          description: 'WAN: the number of function words. By default, each variant''s own.'
          minimum: 2
          maximum: 300
        choose_nodes:
          type: boolean
          default: false
          description: 'WAN: choose the number of words, from 20 to 80, by cross-validation.'
        window:
          type:
          - integer
          - 'null'
          description: 'WAN: words that count as adjacent. 10; 5 in wan-egan.'
          minimum: 1
          maximum: 50
        discount:
          type: number
          default: 0.75
          description: 'WAN: the factor by which each further word weighs less.'
          minimum: 0.01
          maximum: 1
        stoppers:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: "WAN: marks that end the window, with \xB6 for a blank line. Sentence ends; none in wan-egan."
        first_rank:
          type: integer
          default: 1
          description: 'Delta: the rank of the most frequent word used.'
          minimum: 1
          maximum: 10000
        last_rank:
          type: integer
          default: 500
          description: 'Delta: the rank of the least frequent word used.'
          minimum: 1
          maximum: 10000
        culling:
          type: number
          default: 0.0
          description: 'Delta: keep words found in at least this percent of known texts.'
          minimum: 0
          maximum: 100
        outsider_prior:
          type: number
          default: 0.2
          description: The chance beforehand that none of the candidates wrote it. 0 is a closed set.
          minimum: 0
          maximum: 0.99
        top_k:
          type:
          - integer
          - 'null'
          description: List only this many candidates. By default, all.
          minimum: 1
          maximum: 10000
        evidence:
          type: boolean
          default: true
          description: Give the reasons for each answer. Without them a large batch is quicker.
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    Ranked:
      type: object
      properties:
        author:
          type: string
        confidence:
          type: number
        score:
          type: number
      required:
      - author
      - confidence
      - score
      additionalProperties: false
    Span:
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
      required:
      - end
      - start
      additionalProperties: false
    Copy:
      type: object
      properties:
        author:
          type: string
        title:
          type:
          - string
          - 'null'
        sha256:
          type: string
        share:
          type: number
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Span'
      required:
      - author
      - sha256
      - share
      - spans
      - title
      additionalProperties: false
    TrackRecord:
      type: object
      properties:
        accuracy:
          type:
          - number
          - 'null'
        cases:
          type: integer
        note:
          type: string
      required:
      - accuracy
      - cases
      - note
      additionalProperties: false
    Clue:
      type: object
      properties:
        kind:
          type: string
          enum:
          - word
          - pattern
          - transition
        feature:
          type: string
        weight:
          type: number
        rate_in_text:
          type: number
        rate_in_winner:
          type: number
        rate_in_runner_up:
          type: number
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Span'
      required:
      - examples
      - feature
      - kind
      - rate_in_runner_up
      - rate_in_text
      - rate_in_winner
      - weight
      additionalProperties: false
    Opinion:
      type: object
      properties:
        method:
          type: string
        ranking:
          type: array
          items:
            type: string
      required:
      - method
      - ranking
      additionalProperties: false
    Evidence:
      type: object
      properties:
        winner:
          type: string
        runner_up:
          type: string
        favouring:
          type: array
          items:
            $ref: '#/components/schemas/Clue'
        against:
          type: array
          items:
            $ref: '#/components/schemas/Clue'
        other_methods:
          type: array
          items:
            $ref: '#/components/schemas/Opinion'
      required:
      - against
      - favouring
      - other_methods
      - runner_up
      - winner
      additionalProperties: false
    Notice:
      type: object
      properties:
        code:
          type: string
        message:
          type: string
      required:
      - code
      - message
      additionalProperties: false
    Attribution:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type: integer
        verdict:
          type: string
          enum:
          - attributed
          - uncertain
          - none_of_these
          - too_short
        ranking:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
        none_of_these:
          type: number
        copied_from:
          type: array
          items:
            $ref: '#/components/schemas/Copy'
        track_record:
          $ref: '#/components/schemas/TrackRecord'
        evidence:
          anyOf:
          - $ref: '#/components/schemas/Evidence'
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - copied_from
      - evidence
      - metadata
      - none_of_these
      - ranking
      - title
      - track_record
      - verdict
      - warnings
      - words
      additionalProperties: false
    Attributions:
      type: object
      properties:
        attributions:
          type: array
          items:
            $ref: '#/components/schemas/Attribution'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - attributions
      - provenance
      additionalProperties: false
    AttributionsJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Attributions'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    VerificationsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        author:
          description: A stored author's id, or an author with texts for this job alone.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/InlineAuthor'
        reference:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'Other writers: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `reference`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - imposters
          description: How a text is compared with the author. imposters is General Imposters, and needs reference.
      required:
      - author
      - texts
      additionalProperties: false
    VerificationsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        author:
          description: A stored author's id, or an author with texts for this job alone.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/InlineAuthor'
        reference:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'Other writers: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `reference`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - imposters
          description: How a text is compared with the author. imposters is General Imposters, and needs reference.
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      required:
      - author
      additionalProperties: false
    Likeness:
      type: object
      properties:
        author:
          type: string
        likeness:
          type: number
      required:
      - author
      - likeness
      additionalProperties: false
    Habit:
      type: object
      properties:
        kind:
          type: string
          enum:
          - word
          - pattern
        feature:
          type: string
        weight:
          type: number
        rate_in_text:
          type: number
        rate_in_author:
          type: number
        rate_in_reference:
          type:
          - number
          - 'null'
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Span'
      required:
      - examples
      - feature
      - kind
      - rate_in_author
      - rate_in_reference
      - rate_in_text
      - weight
      additionalProperties: false
    VerificationEvidence:
      type: object
      properties:
        likeness:
          type:
          - number
          - 'null'
        rank:
          type:
          - integer
          - 'null'
        nearest_writers:
          type: array
          items:
            $ref: '#/components/schemas/Likeness'
        favouring:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
        against:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
      required:
      - against
      - favouring
      - likeness
      - nearest_writers
      - rank
      additionalProperties: false
    Verification:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type: integer
        words_judged:
          type: integer
        log10_likelihood_ratio:
          type: number
        supports:
          type: string
          enum:
          - author
          - another_writer
          - neither
        wording:
          type: string
        score:
          type: number
        evidence:
          anyOf:
          - $ref: '#/components/schemas/VerificationEvidence'
          - type: 'null'
        copied_from:
          type: array
          items:
            $ref: '#/components/schemas/Copy'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - copied_from
      - evidence
      - log10_likelihood_ratio
      - metadata
      - score
      - supports
      - title
      - warnings
      - wording
      - words
      - words_judged
      additionalProperties: false
    Grade:
      type: object
      properties:
        log10_from:
          type: number
        wording:
          type: string
      required:
      - log10_from
      - wording
      additionalProperties: false
    Verifications:
      type: object
      properties:
        verifications:
          type: array
          items:
            $ref: '#/components/schemas/Verification'
        author:
          type: string
        known_words:
          type: integer
        reference_writers:
          type: integer
        log10_lower_bound:
          type: number
        log10_upper_bound:
          type: number
        scale:
          type: string
        grades:
          type: array
          items:
            $ref: '#/components/schemas/Grade'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - author
      - grades
      - known_words
      - log10_lower_bound
      - log10_upper_bound
      - provenance
      - reference_writers
      - scale
      - verifications
      additionalProperties: false
    VerificationsJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Verifications'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    SegmentationsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        text:
          description: The questioned text.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - wan
          - wan-paper
          - wan-egan
          - burrows
          - cosine-delta
          - eder
          - argamon
          - minmax
          description: How texts are scored against candidates.
        topic_blind:
          type: boolean
          default: false
          description: See only function words, punctuation and masked text.
        punctuation:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart.'
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: 'WAN and Delta: count these words instead of choosing them.'
          items:
            type: string
            maxLength: 1000
        nodes:
          type:
          - integer
          - 'null'
          description: 'WAN: the number of function words. By default, each variant''s own.'
          minimum: 2
          maximum: 300
        choose_nodes:
          type: boolean
          default: false
          description: 'WAN: choose the number of words, from 20 to 80, by cross-validation.'
        window:
          type:
          - integer
          - 'null'
          description: 'WAN: words that count as adjacent. 10; 5 in wan-egan.'
          minimum: 1
          maximum: 50
        discount:
          type: number
          default: 0.75
          description: 'WAN: the factor by which each further word weighs less.'
          minimum: 0.01
          maximum: 1
        stoppers:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: "WAN: marks that end the window, with \xB6 for a blank line. Sentence ends; none in wan-egan."
        first_rank:
          type: integer
          default: 1
          description: 'Delta: the rank of the most frequent word used.'
          minimum: 1
          maximum: 10000
        last_rank:
          type: integer
          default: 500
          description: 'Delta: the rank of the least frequent word used.'
          minimum: 1
          maximum: 10000
        culling:
          type: number
          default: 0.0
          description: 'Delta: keep words found in at least this percent of known texts.'
          minimum: 0
          maximum: 100
        outsider_prior:
          type: number
          default: 0.2
          description: The chance beforehand that a passage is by none of the candidates; 0 is a closed set.
          minimum: 0
          maximum: 0.99
        divisions:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Attribute the divisions that start at these offsets, one by one.
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
        heading_marker:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Attribute divisions one by one; each starts at a line that begins with this text, such as SCENE.
        file_divisions:
          type: boolean
          default: false
          description: Attribute the acts, scenes or chapters of a TEI file one by one.
        rolling_delta:
          type: boolean
          default: false
          description: Also run rolling Delta with frequency strata. Any rolling_ option does too.
        rolling_window:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: words in the window. An eighth of the text, up to 8,000.'
          minimum: 50
          maximum: 1000000
        rolling_step:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: words between windows. Enough for about 250 windows.'
          minimum: 1
          maximum: 1000000
        rolling_start:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: the offset at which the reference stretch starts. 0.'
          minimum: 0
          maximum: 2147483647
        rolling_end:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: the offset at which the reference stretch ends. One window on.'
          minimum: 1
          maximum: 2147483647
        rolling_author:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: 'Rolling Delta: measure against this candidate instead of a stretch.'
        strata:
          type: integer
          default: 21
          description: 'Rolling Delta: how many strata of the word-frequency list.'
          minimum: 1
          maximum: 100
        stratum_size:
          type: integer
          default: 50
          description: 'Rolling Delta: the ranks that a stratum spans.'
          minimum: 2
          maximum: 1000
        stratum_step:
          type: integer
          default: 10
          description: 'Rolling Delta: the ranks between one stratum and the next.'
          minimum: 1
          maximum: 100
      required:
      - text
      additionalProperties: false
    SegmentationsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        text:
          description: The questioned text.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - wan
          - wan-paper
          - wan-egan
          - burrows
          - cosine-delta
          - eder
          - argamon
          - minmax
          description: How texts are scored against candidates.
        topic_blind:
          type: boolean
          default: false
          description: See only function words, punctuation and masked text.
        punctuation:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart.'
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: 'WAN and Delta: count these words instead of choosing them.'
          items:
            type: string
            maxLength: 1000
        nodes:
          type:
          - integer
          - 'null'
          description: 'WAN: the number of function words. By default, each variant''s own.'
          minimum: 2
          maximum: 300
        choose_nodes:
          type: boolean
          default: false
          description: 'WAN: choose the number of words, from 20 to 80, by cross-validation.'
        window:
          type:
          - integer
          - 'null'
          description: 'WAN: words that count as adjacent. 10; 5 in wan-egan.'
          minimum: 1
          maximum: 50
        discount:
          type: number
          default: 0.75
          description: 'WAN: the factor by which each further word weighs less.'
          minimum: 0.01
          maximum: 1
        stoppers:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: "WAN: marks that end the window, with \xB6 for a blank line. Sentence ends; none in wan-egan."
        first_rank:
          type: integer
          default: 1
          description: 'Delta: the rank of the most frequent word used.'
          minimum: 1
          maximum: 10000
        last_rank:
          type: integer
          default: 500
          description: 'Delta: the rank of the least frequent word used.'
          minimum: 1
          maximum: 10000
        culling:
          type: number
          default: 0.0
          description: 'Delta: keep words found in at least this percent of known texts.'
          minimum: 0
          maximum: 100
        outsider_prior:
          type: number
          default: 0.2
          description: The chance beforehand that a passage is by none of the candidates; 0 is a closed set.
          minimum: 0
          maximum: 0.99
        divisions:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Attribute the divisions that start at these offsets, one by one.
          items:
            type: integer
            minimum: 0
            maximum: 2147483647
        heading_marker:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Attribute divisions one by one; each starts at a line that begins with this text, such as SCENE.
        file_divisions:
          type: boolean
          default: false
          description: Attribute the acts, scenes or chapters of a TEI file one by one.
        rolling_delta:
          type: boolean
          default: false
          description: Also run rolling Delta with frequency strata. Any rolling_ option does too.
        rolling_window:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: words in the window. An eighth of the text, up to 8,000.'
          minimum: 50
          maximum: 1000000
        rolling_step:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: words between windows. Enough for about 250 windows.'
          minimum: 1
          maximum: 1000000
        rolling_start:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: the offset at which the reference stretch starts. 0.'
          minimum: 0
          maximum: 2147483647
        rolling_end:
          type:
          - integer
          - 'null'
          description: 'Rolling Delta: the offset at which the reference stretch ends. One window on.'
          minimum: 1
          maximum: 2147483647
        rolling_author:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: 'Rolling Delta: measure against this candidate instead of a stretch.'
        strata:
          type: integer
          default: 21
          description: 'Rolling Delta: how many strata of the word-frequency list.'
          minimum: 1
          maximum: 100
        stratum_size:
          type: integer
          default: 50
          description: 'Rolling Delta: the ranks that a stratum spans.'
          minimum: 2
          maximum: 1000
        stratum_step:
          type: integer
          default: 10
          description: 'Rolling Delta: the ranks between one stratum and the next.'
          minimum: 1
          maximum: 100
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    Alternative:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
        confidence:
          type: number
      required:
      - author
      - confidence
      additionalProperties: false
    Segment:
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
        first_line:
          type: integer
        last_line:
          type: integer
        words:
          type: integer
        title:
          type:
          - string
          - 'null'
        author:
          type:
          - string
          - 'null'
        confidence:
          type: number
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Alternative'
      required:
      - alternatives
      - author
      - confidence
      - end
      - first_line
      - last_line
      - start
      - title
      - words
      additionalProperties: false
    Change:
      type: object
      properties:
        offset:
          type: integer
        line:
          type: integer
        before:
          type:
          - string
          - 'null'
        after:
          type:
          - string
          - 'null'
        strength:
          type: number
        earliest:
          type: integer
        latest:
          type: integer
      required:
      - after
      - before
      - earliest
      - latest
      - line
      - offset
      - strength
      additionalProperties: false
    Curve:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
        confidences:
          type: array
          items:
            type: number
      required:
      - author
      - confidences
      additionalProperties: false
    Curves:
      type: object
      properties:
        offsets:
          type: array
          items:
            type: integer
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Curve'
      required:
      - authors
      - offsets
      additionalProperties: false
    Stratum:
      type: object
      properties:
        first_rank:
          type: integer
        last_rank:
          type: integer
        deltas:
          type: array
          items:
            type: number
      required:
      - deltas
      - first_rank
      - last_rank
      additionalProperties: false
    Peak:
      type: object
      properties:
        kind:
          type: string
          enum:
          - top
          - rise
          - fall
        offset:
          type: integer
        line:
          type: integer
        first_rank:
          type: integer
        last_rank:
          type: integer
        height:
          type: number
      required:
      - first_rank
      - height
      - kind
      - last_rank
      - line
      - offset
      additionalProperties: false
    RollingDelta:
      type: object
      properties:
        window:
          type: integer
        step:
          type: integer
        reference_author:
          type:
          - string
          - 'null'
        reference_stretch:
          anyOf:
          - $ref: '#/components/schemas/Span'
          - type: 'null'
        offsets:
          type: array
          items:
            type: integer
        lines:
          type: array
          items:
            type: integer
        words:
          type: array
          items:
            type: string
        strata:
          type: array
          items:
            $ref: '#/components/schemas/Stratum'
        peaks:
          type: array
          items:
            $ref: '#/components/schemas/Peak'
      required:
      - lines
      - offsets
      - peaks
      - reference_author
      - reference_stretch
      - step
      - strata
      - window
      - words
      additionalProperties: false
    Segmentation:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type: integer
        verdict:
          type: string
          enum:
          - one_hand
          - several_hands
          - too_short
        hands:
          type: integer
        segments:
          type: array
          items:
            $ref: '#/components/schemas/Segment'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        curves:
          $ref: '#/components/schemas/Curves'
        rolling_delta:
          anyOf:
          - $ref: '#/components/schemas/RollingDelta'
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - changes
      - curves
      - hands
      - metadata
      - provenance
      - rolling_delta
      - segments
      - title
      - verdict
      - warnings
      - words
      additionalProperties: false
    SegmentationJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Segmentation'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    EvaluationsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - wan
          - wan-paper
          - wan-egan
          - burrows
          - cosine-delta
          - eder
          - argamon
          - minmax
          description: How texts are scored against candidates.
        topic_blind:
          type: boolean
          default: false
          description: See only function words, punctuation and masked text.
        punctuation:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: count punctuation and capitals. By default yes, unless they seem to tell editions apart.'
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: 'WAN and Delta: count these words instead of choosing them.'
          items:
            type: string
            maxLength: 1000
        nodes:
          type:
          - integer
          - 'null'
          description: 'WAN: the number of function words. By default, each variant''s own.'
          minimum: 2
          maximum: 300
        choose_nodes:
          type: boolean
          default: false
          description: 'WAN: choose the number of words, from 20 to 80, by cross-validation.'
        window:
          type:
          - integer
          - 'null'
          description: 'WAN: words that count as adjacent. 10; 5 in wan-egan.'
          minimum: 1
          maximum: 50
        discount:
          type: number
          default: 0.75
          description: 'WAN: the factor by which each further word weighs less.'
          minimum: 0.01
          maximum: 1
        stoppers:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: "WAN: marks that end the window, with \xB6 for a blank line. Sentence ends; none in wan-egan."
        first_rank:
          type: integer
          default: 1
          description: 'Delta: the rank of the most frequent word used.'
          minimum: 1
          maximum: 10000
        last_rank:
          type: integer
          default: 500
          description: 'Delta: the rank of the least frequent word used.'
          minimum: 1
          maximum: 10000
        culling:
          type: number
          default: 0.0
          description: 'Delta: keep words found in at least this percent of known texts.'
          minimum: 0
          maximum: 100
        methods:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Methods to compare. By default, `method` alone.
          items:
            type: string
            enum:
            - ensemble
            - wan
            - wan-paper
            - wan-egan
            - burrows
            - cosine-delta
            - eder
            - argamon
            - minmax
        lengths:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Words in an excerpt. By default 250, 1000 and 5000, as far as the texts allow.
          items:
            type: integer
            minimum: 1
            maximum: 100000
        candidate_counts:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Numbers of candidates, drawn at random. By default, all together.
          items:
            type: integer
            minimum: 2
            maximum: 10000
        known_texts:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Numbers of known texts an author, at most. By default, all that are not held out.
          items:
            type: integer
            minimum: 1
            maximum: 10000
        folds:
          type: integer
          default: 5
          description: The number of groups in which texts are held out.
          minimum: 2
          maximum: 20
        excerpts:
          type: integer
          default: 5
          description: The most excerpts of each length from one text.
          minimum: 1
          maximum: 100
        shuffle_labels:
          type: boolean
          default: false
          description: Deal the texts out to the authors at random, to see what chance scores.
      additionalProperties: false
    Participant:
      type: object
      properties:
        author:
          type: string
        texts:
          type: integer
        words:
          type: integer
        tested:
          type: boolean
      required:
      - author
      - tested
      - texts
      - words
      additionalProperties: false
    ReliabilityBin:
      type: object
      properties:
        low:
          type: number
        high:
          type: number
        cases:
          type: integer
        mean_confidence:
          type: number
        accuracy:
          type: number
      required:
      - accuracy
      - cases
      - high
      - low
      - mean_confidence
      additionalProperties: false
    Confusion:
      type: object
      properties:
        author:
          type: string
        attributed_to:
          type: string
        cases:
          type: integer
      required:
      - attributed_to
      - author
      - cases
      additionalProperties: false
    Trial:
      type: object
      properties:
        method:
          type: string
        words:
          type: integer
        candidates:
          type: integer
        known_texts:
          type:
          - integer
          - 'null'
        cases:
          type: integer
        texts:
          type: integer
        accuracy:
          type: number
        accuracy_low:
          type: number
        accuracy_high:
          type: number
        balanced_accuracy:
          type: number
        chance:
          type: number
        calibration_error:
          type: number
        sure_share:
          type: number
        sure_accuracy:
          type:
          - number
          - 'null'
        reliability:
          type: array
          items:
            $ref: '#/components/schemas/ReliabilityBin'
        confusion:
          type: array
          items:
            $ref: '#/components/schemas/Confusion'
      required:
      - accuracy
      - accuracy_high
      - accuracy_low
      - balanced_accuracy
      - calibration_error
      - candidates
      - cases
      - chance
      - confusion
      - known_texts
      - method
      - reliability
      - sure_accuracy
      - sure_share
      - texts
      - words
      additionalProperties: false
    Suspect:
      type: object
      properties:
        author:
          type: string
        title:
          type:
          - string
          - 'null'
        sha256:
          type: string
        words:
          type: integer
        resembles:
          type: string
        confidence:
          type: number
        confidence_in_label:
          type: number
      required:
      - author
      - confidence
      - confidence_in_label
      - resembles
      - sha256
      - title
      - words
      additionalProperties: false
    Evaluation:
      type: object
      properties:
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Participant'
        trials:
          type: array
          items:
            $ref: '#/components/schemas/Trial'
        possibly_mislabelled:
          type: array
          items:
            $ref: '#/components/schemas/Suspect'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - authors
      - possibly_mislabelled
      - provenance
      - trials
      - warnings
      additionalProperties: false
    EvaluationJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    ComparisonsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        features:
          type: integer
          default: 200
          description: The number of most frequent words to count.
          minimum: 2
          maximum: 2000
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Count these words instead of the most frequent.
          items:
            type: string
            maxLength: 1000
        culling:
          type: number
          default: 0.0
          description: Keep frequent words found in at least this percent of known texts.
          minimum: 0
          maximum: 100
        measure:
          type: string
          default: cosine-delta
          enum:
          - cosine-delta
          - burrows
          - eder
          - argamon
          - minmax
          - manhattan
          - euclidean
          - cosine
          description: The distance that the trees are built on.
        linkage:
          type: string
          default: ward
          enum:
          - ward
          - average
          - complete
          description: How the trees join clusters.
        nodes:
          type: integer
          default: 60
          description: The number of function words in the WANs.
          minimum: 2
          maximum: 150
        top_k:
          type: integer
          default: 20
          description: List each text's WAN entropy to this many authors, nearest first.
          minimum: 1
          maximum: 1000
      additionalProperties: false
    ComparisonsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        features:
          type: integer
          default: 200
          description: The number of most frequent words to count.
          minimum: 2
          maximum: 2000
        words:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: Count these words instead of the most frequent.
          items:
            type: string
            maxLength: 1000
        culling:
          type: number
          default: 0.0
          description: Keep frequent words found in at least this percent of known texts.
          minimum: 0
          maximum: 100
        measure:
          type: string
          default: cosine-delta
          enum:
          - cosine-delta
          - burrows
          - eder
          - argamon
          - minmax
          - manhattan
          - euclidean
          - cosine
          description: The distance that the trees are built on.
        linkage:
          type: string
          default: ward
          enum:
          - ward
          - average
          - complete
          description: How the trees join clusters.
        nodes:
          type: integer
          default: 60
          description: The number of function words in the WANs.
          minimum: 2
          maximum: 150
        top_k:
          type: integer
          default: 20
          description: List each text's WAN entropy to this many authors, nearest first.
          minimum: 1
          maximum: 1000
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    Entropy:
      type: object
      properties:
        author:
          type: string
        centinats:
          type: number
        relative:
          type: number
      required:
      - author
      - centinats
      - relative
      additionalProperties: false
    ComparedText:
      type: object
      properties:
        label:
          type: string
        author:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type: integer
        frequencies:
          type: array
          items:
            type: number
        coordinates:
          type: array
          items:
            type: number
        entropy_to_pool:
          type:
          - number
          - 'null'
        entropies:
          type: array
          items:
            $ref: '#/components/schemas/Entropy'
      required:
      - author
      - coordinates
      - entropies
      - entropy_to_pool
      - frequencies
      - label
      - metadata
      - title
      - words
      additionalProperties: false
    Component:
      type: object
      properties:
        explained_variance:
          type: number
        loadings:
          type: array
          items:
            type: number
      required:
      - explained_variance
      - loadings
      additionalProperties: false
    Neighbours:
      type: object
      properties:
        label:
          type: string
        nearest:
          type: object
          additionalProperties:
            type: string
        measures_agree:
          type: boolean
      required:
      - label
      - measures_agree
      - nearest
      additionalProperties: false
    FeatureStep:
      type: object
      properties:
        features:
          type: integer
        agreement:
          type: number
        changed:
          type: object
          additionalProperties:
            type: number
        same_author:
          type: object
          additionalProperties:
            type: number
      required:
      - agreement
      - changed
      - features
      - same_author
      additionalProperties: false
    Branch:
      type: object
      properties:
        children:
          type: array
          items:
            type: integer
        height:
          type: number
        support:
          type:
          - number
          - 'null'
      required:
      - children
      - height
      - support
      additionalProperties: false
    Tree:
      type: object
      properties:
        branches:
          type: array
          items:
            $ref: '#/components/schemas/Branch'
        newick:
          type: string
      required:
      - branches
      - newick
      additionalProperties: false
    Distances:
      type: object
      properties:
        labels:
          type: array
          items:
            type: string
        matrices:
          type: object
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: number
        neighbours:
          type: array
          items:
            $ref: '#/components/schemas/Neighbours'
        by_features:
          type: array
          items:
            $ref: '#/components/schemas/FeatureStep'
        cluster_tree:
          $ref: '#/components/schemas/Tree'
        consensus_tree:
          $ref: '#/components/schemas/Tree'
      required:
      - by_features
      - cluster_tree
      - consensus_tree
      - labels
      - matrices
      - neighbours
      additionalProperties: false
    Comparison:
      type: object
      properties:
        words:
          type: array
          items:
            type: string
        texts:
          type: array
          items:
            $ref: '#/components/schemas/ComparedText'
        components:
          type: array
          items:
            $ref: '#/components/schemas/Component'
        between_texts:
          anyOf:
          - $ref: '#/components/schemas/Distances'
          - type: 'null'
        between_authors:
          anyOf:
          - $ref: '#/components/schemas/Distances'
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - between_authors
      - between_texts
      - components
      - provenance
      - texts
      - warnings
      - words
      additionalProperties: false
    ComparisonJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Comparison'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    StyleTestsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        author:
          description: A stored author's id, or an author with texts for this job alone.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        alpha:
          type: number
          default: 0.05
          description: The accepted chance of ruling out the true author, over all tests together.
          minimum: 0.001
          maximum: 0.2
        favoured:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: The bundle's favoured words. By default they are learned.
          items:
            type: string
            maxLength: 1000
        avoided:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: The bundle's avoided words. Give both lists or neither.
          items:
            type: string
            maxLength: 1000
      additionalProperties: false
    StyleTestsRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        author:
          description: A stored author's id, or an author with texts for this job alone.
          anyOf:
          - type: string
            minLength: 1
          - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        alpha:
          type: number
          default: 0.05
          description: The accepted chance of ruling out the true author, over all tests together.
          minimum: 0.001
          maximum: 0.2
        favoured:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: The bundle's favoured words. By default they are learned.
          items:
            type: string
            maxLength: 1000
        avoided:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 10000
          description: The bundle's avoided words. Give both lists or neither.
          items:
            type: string
            maxLength: 1000
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    FeatureTest:
      type: object
      properties:
        feature:
          type: string
        value:
          type: number
        mean:
          type: number
        deviation:
          type:
          - number
          - 'null'
        low:
          type:
          - number
          - 'null'
        high:
          type:
          - number
          - 'null'
        blocks:
          type: integer
        z:
          type: number
        p_value:
          type: number
        rejected:
          type: boolean
      required:
      - blocks
      - deviation
      - feature
      - high
      - low
      - mean
      - p_value
      - rejected
      - value
      - z
      additionalProperties: false
    SkippedTest:
      type: object
      properties:
        feature:
          type: string
        reason:
          type: string
      required:
      - feature
      - reason
      additionalProperties: false
    CandidateTests:
      type: object
      properties:
        author:
          type: string
        verdict:
          type: string
          enum:
          - ruled_out
          - not_ruled_out
          - too_short
          - other_language
        p_value:
          type:
          - number
          - 'null'
        z_limit:
          type:
          - number
          - 'null'
        rejections:
          type: integer
        tests:
          type: array
          items:
            $ref: '#/components/schemas/FeatureTest'
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedTest'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - author
      - p_value
      - rejections
      - skipped
      - tests
      - verdict
      - warnings
      - z_limit
      additionalProperties: false
    StyleTest:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        author:
          type:
          - string
          - 'null'
        words:
          type: integer
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/CandidateTests'
      required:
      - author
      - candidates
      - metadata
      - title
      - words
      additionalProperties: false
    FeatureDescription:
      type: object
      properties:
        feature:
          type: string
        description:
          type: string
        approximate:
          type: boolean
      required:
      - approximate
      - description
      - feature
      additionalProperties: false
    Bundle:
      type: object
      properties:
        author:
          type: string
        favoured:
          type: array
          items:
            type: string
        avoided:
          type: array
          items:
            type: string
      required:
      - author
      - avoided
      - favoured
      additionalProperties: false
    StyleTests:
      type: object
      properties:
        style_tests:
          type: array
          items:
            $ref: '#/components/schemas/StyleTest'
        features:
          type: array
          items:
            $ref: '#/components/schemas/FeatureDescription'
        bundles:
          type: array
          items:
            $ref: '#/components/schemas/Bundle'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - bundles
      - features
      - provenance
      - style_tests
      additionalProperties: false
    StyleTestsJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/StyleTests'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    VocabulariesRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        sample_words:
          type:
          - integer
          - 'null'
          description: Compare at this many words. By default, the smallest canon of 1,000 or more.
          minimum: 100
          maximum: 10000000
        top_words:
          type: integer
          default: 100
          description: The number of words in each frequency table.
          minimum: 0
          maximum: 100000
        window:
          type: integer
          default: 2000
          description: Words in each window of the rolling Yule's K.
          minimum: 100
          maximum: 100000
      additionalProperties: false
    VocabulariesRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        texts:
          type: array
          minItems: 0
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        sample_words:
          type:
          - integer
          - 'null'
          description: Compare at this many words. By default, the smallest canon of 1,000 or more.
          minimum: 100
          maximum: 10000000
        top_words:
          type: integer
          default: 100
          description: The number of words in each frequency table.
          minimum: 0
          maximum: 100000
        window:
          type: integer
          default: 2000
          description: Words in each window of the rolling Yule's K.
          minimum: 100
          maximum: 100000
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    EqualSize:
      type: object
      properties:
        samples:
          type: integer
        types:
          type: number
        fewest_types:
          type: integer
        most_types:
          type: integer
        hapaxes:
          type: number
        yules_k:
          type: number
        top_100_share:
          type: number
        rank:
          type:
          - integer
          - 'null'
      required:
      - fewest_types
      - hapaxes
      - most_types
      - rank
      - samples
      - top_100_share
      - types
      - yules_k
      additionalProperties: false
    WordCount:
      type: object
      properties:
        word:
          type: string
        count:
          type: integer
      required:
      - count
      - word
      additionalProperties: false
    CurvePoint:
      type: object
      properties:
        tokens:
          type: integer
        types:
          type: number
      required:
      - tokens
      - types
      additionalProperties: false
    Projection:
      type: object
      properties:
        tokens:
          type: integer
        types:
          type: number
        low:
          type: number
        high:
          type: number
      required:
      - high
      - low
      - tokens
      - types
      additionalProperties: false
    VocabularyEstimate:
      type: object
      properties:
        types:
          type: number
        low:
          type: number
        high:
          type: number
      required:
      - high
      - low
      - types
      additionalProperties: false
    RollingK:
      type: object
      properties:
        word:
          type: integer
        yules_k:
          type: number
      required:
      - word
      - yules_k
      additionalProperties: false
    Work:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        tokens:
          type: integer
        types:
          type: integer
        new_types:
          type: integer
        own_types:
          type: integer
        rolling_k:
          type: array
          items:
            $ref: '#/components/schemas/RollingK'
      required:
      - metadata
      - new_types
      - own_types
      - rolling_k
      - title
      - tokens
      - types
      additionalProperties: false
    RareWords:
      type: object
      properties:
        author:
          type: string
        observed:
          type: array
          items:
            type: integer
        expected:
          type: array
          items:
            type: number
      required:
      - author
      - expected
      - observed
      additionalProperties: false
    Vocabulary:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
        title:
          type:
          - string
          - 'null'
        metadata: {}
        tokens:
          type: integer
        types:
          type: integer
        hapaxes:
          type: integer
        type_token_ratio:
          type:
          - number
          - 'null'
        yules_k:
          type:
          - number
          - 'null'
        top_100_share:
          type:
          - number
          - 'null'
        equal_size:
          anyOf:
          - $ref: '#/components/schemas/EqualSize'
          - type: 'null'
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/WordCount'
        spectrum:
          type: array
          items:
            type: integer
        curve:
          type: array
          items:
            $ref: '#/components/schemas/CurvePoint'
        extrapolation:
          type: array
          items:
            $ref: '#/components/schemas/Projection'
        estimate:
          anyOf:
          - $ref: '#/components/schemas/VocabularyEstimate'
          - type: 'null'
        works:
          type: array
          items:
            $ref: '#/components/schemas/Work'
        rare_words:
          type: array
          items:
            $ref: '#/components/schemas/RareWords'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - author
      - curve
      - equal_size
      - estimate
      - extrapolation
      - frequencies
      - hapaxes
      - metadata
      - rare_words
      - spectrum
      - title
      - tokens
      - top_100_share
      - type_token_ratio
      - types
      - warnings
      - works
      - yules_k
      additionalProperties: false
    Vocabularies:
      type: object
      properties:
        sample_words:
          type: integer
        vocabularies:
          type: array
          items:
            $ref: '#/components/schemas/Vocabulary'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - provenance
      - sample_words
      - vocabularies
      additionalProperties: false
    VocabulariesJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Vocabularies'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    SharedPhrasesRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        reference:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'Other writers: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        phrase_words:
          type:
          - integer
          - 'null'
          description: Words in a phrase. 3; 5 in a script without spaces.
          minimum: 2
          maximum: 20
        passage_words:
          type:
          - integer
          - 'null'
          description: The fewest words in a copied passage. 12; 20 in a script without spaces.
          minimum: 6
          maximum: 100
        sample_words:
          type:
          - integer
          - 'null'
          description: Words in each sample. By default, the smallest canon of 1,000 or more.
          minimum: 100
          maximum: 10000000
        examples:
          type: integer
          default: 10
          description: The most phrases, and passages, to quote for a candidate.
          minimum: 0
          maximum: 1000
        top_k:
          type: integer
          default: 20
          description: Quote phrases for this many leading candidates.
          minimum: 1
          maximum: 1000
      required:
      - texts
      additionalProperties: false
    SharedPhrasesRequestForm:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          description: The questioned texts.
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        reference:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'Other writers: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        phrase_words:
          type:
          - integer
          - 'null'
          description: Words in a phrase. 3; 5 in a script without spaces.
          minimum: 2
          maximum: 20
        passage_words:
          type:
          - integer
          - 'null'
          description: The fewest words in a copied passage. 12; 20 in a script without spaces.
          minimum: 6
          maximum: 100
        sample_words:
          type:
          - integer
          - 'null'
          description: Words in each sample. By default, the smallest canon of 1,000 or more.
          minimum: 100
          maximum: 10000000
        examples:
          type: integer
          default: 10
          description: The most phrases, and passages, to quote for a candidate.
          minimum: 0
          maximum: 1000
        top_k:
          type: integer
          default: 20
          description: Quote phrases for this many leading candidates.
          minimum: 1
          maximum: 1000
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        leave_out_quotations:
          type:
          - integer
          - 'null'
          description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits
            essays; in fiction it would remove long speeches.
          minimum: 1
          maximum: 100000
      additionalProperties: false
    Quotation:
      type: object
      properties:
        start:
          type: integer
        end:
          type: integer
        before:
          type: string
        text:
          type: string
        after:
          type: string
      required:
      - after
      - before
      - end
      - start
      - text
      additionalProperties: false
    Match:
      type: object
      properties:
        words:
          type: integer
        in_text:
          $ref: '#/components/schemas/Quotation'
        in_source:
          $ref: '#/components/schemas/Quotation'
        title:
          type:
          - string
          - 'null'
        metadata: {}
        sha256:
          type: string
      required:
      - in_source
      - in_text
      - metadata
      - sha256
      - title
      - words
      additionalProperties: false
    CandidatePhrases:
      type: object
      properties:
        author:
          type: string
        canon_words:
          type: integer
        in_whole_canon:
          type: integer
        at_equal_size:
          type:
          - number
          - 'null'
        ratio:
          type:
          - number
          - 'null'
        copied_words:
          type: integer
        phrases:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        passages:
          type: array
          items:
            $ref: '#/components/schemas/Match'
      required:
      - at_equal_size
      - author
      - canon_words
      - copied_words
      - in_whole_canon
      - passages
      - phrases
      - ratio
      additionalProperties: false
    TextPhrases:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        words:
          type: integer
        by_chance:
          type:
          - number
          - 'null'
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/CandidatePhrases'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - by_chance
      - candidates
      - metadata
      - title
      - warnings
      - words
      additionalProperties: false
    SharedPhrases:
      type: object
      properties:
        phrase_words:
          type: integer
        passage_words:
          type: integer
        sample_words:
          type: integer
        shared_phrases:
          type: array
          items:
            $ref: '#/components/schemas/TextPhrases'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - passage_words
      - phrase_words
      - provenance
      - sample_words
      - shared_phrases
      - warnings
      additionalProperties: false
    SharedPhrasesJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/SharedPhrases'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    ContrastsRequest:
      type: object
      properties:
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        callback_url:
          type:
          - string
          - 'null'
          maxLength: 2000
          description: Gets a signed webhook when the job ends. The operator must have listed its host.
        candidates:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'The candidates: stored authors'' ids, or authors with texts for this job alone.'
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/InlineAuthor'
        candidate_set:
          type: string
          description: A stored set, in place of candidates.
        all_authors:
          type: boolean
          description: 'In place of `candidates`: every stored author who has texts and is not named in another field.'
        language:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: ISO 639 code of the texts' language, as a hint. Any code is accepted.
        top_words:
          type: integer
          default: 25
          description: The most words, or transitions, in each list.
          minimum: 1
          maximum: 1000
        slice_words:
          type:
          - integer
          - 'null'
          description: Words in each of Zeta's slices. 2,000, or fewer for small canons.
          minimum: 50
          maximum: 100000
        nodes:
          type: integer
          default: 60
          description: The number of function words in the WANs.
          minimum: 2
          maximum: 150
      additionalProperties: false
    ZetaWord:
      type: object
      properties:
        word:
          type: string
        zeta:
          type: number
        share:
          type: number
        others_share:
          type: number
      required:
      - others_share
      - share
      - word
      - zeta
      additionalProperties: false
    RatioWord:
      type: object
      properties:
        word:
          type: string
        ratio:
          type: number
        low:
          type: number
        high:
          type: number
        count:
          type: integer
        rate:
          type: number
        others_rate:
          type: number
      required:
      - count
      - high
      - low
      - others_rate
      - rate
      - ratio
      - word
      additionalProperties: false
    Transition:
      type: object
      properties:
        first:
          type: string
        second:
          type: string
        probability:
          type: number
        others_probability:
          type: number
        ratio:
          type: number
      required:
      - first
      - others_probability
      - probability
      - ratio
      - second
      additionalProperties: false
    Contrast:
      type: object
      properties:
        author:
          type: string
        words:
          type: integer
        slices:
          type: integer
        favoured_by_zeta:
          type: array
          items:
            $ref: '#/components/schemas/ZetaWord'
        avoided_by_zeta:
          type: array
          items:
            $ref: '#/components/schemas/ZetaWord'
        favoured_by_ratio:
          type: array
          items:
            $ref: '#/components/schemas/RatioWord'
        avoided_by_ratio:
          type: array
          items:
            $ref: '#/components/schemas/RatioWord'
        transitions:
          type: array
          items:
            $ref: '#/components/schemas/Transition'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
      required:
      - author
      - avoided_by_ratio
      - avoided_by_zeta
      - favoured_by_ratio
      - favoured_by_zeta
      - slices
      - transitions
      - warnings
      - words
      additionalProperties: false
    Contrasts:
      type: object
      properties:
        slice_words:
          type: integer
        contrasts:
          type: array
          items:
            $ref: '#/components/schemas/Contrast'
        provenance:
          $ref: '#/components/schemas/Provenance'
      required:
      - contrasts
      - provenance
      - slice_words
      additionalProperties: false
    ContrastsJob:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          anyOf:
          - $ref: '#/components/schemas/Contrasts'
          - type: 'null'
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    JobSummary:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - started_at
      - status
      - webhook
      additionalProperties: false
    JobSummaryPage:
      type: object
      properties:
        jobs:
          type: array
          items:
            $ref: '#/components/schemas/JobSummary'
        total:
          type: integer
        next:
          type:
          - string
          - 'null'
          description: The next page's path.
      required:
      - jobs
      - next
      - total
      additionalProperties: false
    Job:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
        progress:
          type: number
        attempts:
          type: integer
        created_at:
          type: string
        started_at:
          type:
          - string
          - 'null'
        finished_at:
          type:
          - string
          - 'null'
        metadata: {}
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
        erased:
          type: boolean
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
        result:
          type:
          - object
          - 'null'
          additionalProperties: {}
      required:
      - attempts
      - created_at
      - erased
      - error
      - finished_at
      - id
      - kind
      - metadata
      - progress
      - read
      - result
      - started_at
      - status
      - webhook
      additionalProperties: false
    JobText:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
        metadata: {}
        divisions:
          type: array
          items:
            type: object
            additionalProperties: {}
        text:
          type: string
      required:
      - divisions
      - metadata
      - text
      - title
      additionalProperties: false
    Status:
      type: object
      properties:
        status:
          type: string
      required:
      - status
      additionalProperties: false
    WebhookSecret:
      type: object
      properties:
        secret:
          type: string
      required:
      - secret
      additionalProperties: false
  responses:
    Problem:
      description: A refusal; see its `code`. Only a request that the HTTP server cannot parse gets HTML.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
        text/html: {}
  securitySchemes:
    key:
      type: http
      scheme: bearer
