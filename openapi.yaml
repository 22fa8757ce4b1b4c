# Written by `python -m service.openapi`.
info:
  description: Tells who wrote a text, how sure that is, and why.
  title: Wordprint
  version: 0.3.0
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
        description: The most items on a page.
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
      description: The stored author's name.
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
      description: The stored author's name.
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
      description: The stored author's name.
    - in: path
      name: text_id
      required: true
      schema:
        type: string
        minLength: 1
      description: 'The text''s `id`: the SHA-256 of its UTF-8.'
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
        name: leave_out_quotations
        description: Leave out quotations of this many words or more, in quotation marks or set off as a block. 40 suits essays;
          in fiction it would remove long speeches.
        schema:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 100000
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
      description: The stored author's name.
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
        description: The most items on a page.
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
      description: The candidate set's name.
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
  /v1/screenings:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScreeningsJob'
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
                $ref: '#/components/schemas/ScreeningsJob'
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
              $ref: '#/components/schemas/ScreeningsRequest'
            example: {}
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ScreeningsRequestForm'
      summary: Flag the submissions of a class that are unlike whoever handed them in.
      operationId: start_screenings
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
  /v1/clusterings:
    post:
      responses:
        '200':
          description: The job, which has ended.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClusteringJob'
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
                $ref: '#/components/schemas/ClusteringJob'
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
              $ref: '#/components/schemas/ClusteringsRequest'
            example:
              texts:
              - title: No. 49
                text: As the people are the only legitimate fountain of power, ...
          multipart/form-data:
            schema:
              $ref: '#/components/schemas/ClusteringsRequestForm'
      summary: Group unnamed texts by hand.
      operationId: start_clusterings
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
        description: The most items on a page.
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
            - screenings
            - segmentations
            - clusterings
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
        description: Only jobs with this status.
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
      description: The job's `id`.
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
      description: The job's `id`.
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
      description: The job's `id`.
    - in: path
      name: n
      required: true
      schema:
        type: integer
        minimum: 0
      description: The text's place among the job's, from 0.
  /v1/jobs/{job_id}/known-texts:
    get:
      responses:
        '200':
          description: What `provenance.known_texts` stands for. Its `sha256` is that of this reply.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnownTextList'
        default:
          $ref: '#/components/responses/Problem'
      summary: List the known texts that a job used, where they are too many for its result.
      tags:
      - jobs
      operationId: get_known_texts
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The job's `id`.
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
      description: The job's `id`.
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
      description: The job's `id`.
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      description: The candidate set's name.
  /v1/jobs/{job_id}/case.zip:
    get:
      responses:
        '200':
          description: The request, texts, result, report and versions; see docs/case-files.md.
          content:
            application/zip:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Problem'
      summary: Get all that `wordprint rerun` needs to repeat a job.
      tags:
      - cases
      operationId: get_case_file
    parameters:
    - in: path
      name: job_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The job's `id`.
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
          description: Both hold.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
        default:
          $ref: '#/components/responses/Problem'
      summary: Tell that Redis takes writes and that a worker can run jobs.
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
- name: cases
  description: For someone else to check a result.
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
          description: Always `about:blank`; `code` tells problems apart.
        title:
          type: string
          description: The phrase of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: The cause, for programs. docs/api.md lists the codes.
        detail:
          type: string
          description: What was found, what is needed and what to change.
        field:
          type:
          - string
          - 'null'
          description: The path of the field at fault, if one is.
        request_id:
          type: string
          description: The request's id in the service's log.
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
          description: The author's name.
        texts:
          type: integer
          description: The number of stored texts.
        words:
          type:
          - integer
          - 'null'
          description: The number of words in all the texts. Null until they are counted.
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
          description: This page's authors.
        total:
          type: integer
          description: The number of items on all pages.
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
    Notice:
      type: object
      properties:
        code:
          type: string
          description: 'The cause, for programs. For a file that was skipped, it is the code of the reason.


            - `author_in_reference`: A reference writer has the name or the texts of an author in question, and was left out.

            - `below_sample_size`: A canon is shorter than `sample_words`, and is not compared at equal size.

            - `copied`: The text repeats known texts. What is repeated was left out.

            - `copied_passages`: The counts of phrases include those of copied passages.

            - `few_candidates`: With so few candidates, everyday phrases pass for rare.

            - `few_texts`: Few texts were tested, so the interval is wide.

            - `few_works`: The candidate has under three works, so the limits are wide.

            - `few_writers`: Few writers stood in for outsiders in a validation, so its intervals are wide.

            - `hidden_text`: The file holds text that a reader cannot see. It was left out.

            - `invisible_characters`: Invisible characters stood inside words, and were ignored.

            - `large_reference`: The reference has over 1,000 writers, of whom a sample was used.

            - `length_not_reached`: Some author has no text as long as one of `lengths`.

            - `look_alike_letters`: Letters of another alphabet stood inside words, and were read as those that they imitate.

            - `many_hands`: The search stopped at the most styles that it looks for.

            - `method_unused`: An option applies only with candidates, and was not used.

            - `near_copies`: Some known texts are near-copies, and were held out together.

            - `no_matrices`: There are too many labels for the matrices to be given.

            - `no_reference`: There are no reference writers, so it is hard to tell whether someone else wrote the text.

            - `not_told_apart`: Some authors cannot be told apart by these texts.

            - `not_validated`: A validation could not measure something.

            - `nothing_to_compare`: There is no other writer to tell which phrases are rare.

            - `one_author`: There is only one author or account, so none can be compared with another.

            - `one_of_two`: The author''s only two texts differ, and style cannot tell which is the odd one.

            - `other_language`: The text seems to be in another language than the known texts.

            - `repeats_known_text`: The text repeats known texts, and so passes too easily.

            - `scanned_pages`: Some pages of the PDF are pictures, and were not read.

            - `set_aside`: A notable part of the text was set aside as not the author''s own style.

            - `shared_text`: One text is given for several authors.

            - `small_class`: The cohort is small, so a text by another hand is more easily missed.

            - `small_heap`: There are too few texts or accounts to see well how writers differ.

            - `small_reference`: The reference, or some of its writers, had too little text to be used.

            - `too_little_known`: The author''s known texts are too short to rely on.

            - `too_little_text`: A text or canon is too short for some of the figures to mean much.

            - `too_many_labels`: There are too many texts or authors for distances between them.

            - `too_short`: The text is too short to be judged.

            - `unlike_known_texts`: The text is unlike the known texts, as in another genre, so the answer is more cautious.

            - `unlike_reference`: Reference writers of another genre, period or language were left out.

            - `unmapped_letters`: The PDF''s fonts do not say which letters some words hold. Those were left out.

            - `untested_authors`: Some authors have one text, and stand only as rivals.

            - `weak_screening`: Few texts are clearly like their authors'' known ones, so the absence of a flag says little.'
          anyOf:
          - enum:
            - author_in_reference
            - below_sample_size
            - copied
            - copied_passages
            - few_candidates
            - few_texts
            - few_works
            - few_writers
            - hidden_text
            - invisible_characters
            - large_reference
            - length_not_reached
            - look_alike_letters
            - many_hands
            - method_unused
            - near_copies
            - no_matrices
            - no_reference
            - not_told_apart
            - not_validated
            - nothing_to_compare
            - one_author
            - one_of_two
            - other_language
            - repeats_known_text
            - scanned_pages
            - set_aside
            - shared_text
            - small_class
            - small_heap
            - small_reference
            - too_little_known
            - too_little_text
            - too_many_labels
            - too_short
            - unlike_known_texts
            - unlike_reference
            - unmapped_letters
            - untested_authors
            - weak_screening
          - type: string
        message:
          type: string
          description: The cause and what to do, for people.
      required:
      - code
      - message
      additionalProperties: false
    Source:
      type: object
      properties:
        name:
          type: string
          description: The file's name, with its folders.
        sha256:
          type: string
          description: The SHA-256 of the file as it was uploaded.
        properties:
          type: object
          additionalProperties: {}
          description: What the file says of itself, such as its creator and dates. It has no part in any figure.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What its reader noticed.
      required:
      - name
      - properties
      - sha256
      - warnings
      additionalProperties: false
    TextSummary:
      type: object
      properties:
        id:
          type: string
          description: The SHA-256 of the text's UTF-8.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type:
          - integer
          - 'null'
          description: The number of words. Null until they are counted, or once the text is deleted.
        format:
          type:
          - string
          - 'null'
          description: The format of the file that it was read from.
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The number of words in the file that were not taken as the author's text, by their kind.
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
          description: The file that it was read from.
        added_at:
          type: string
          description: When it was stored, in RFC 3339.
      required:
      - added_at
      - format
      - id
      - left_out
      - metadata
      - source
      - title
      - words
      additionalProperties: false
    StoredAuthor:
      type: object
      properties:
        id:
          type: string
          description: The author's name.
        words:
          type:
          - integer
          - 'null'
          description: The number of words in all the texts. Null until they are counted.
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TextSummary'
          description: The stored texts, without their content.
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
          description: The heading or number.
        start:
          type: integer
          minimum: 0
          description: The offset of its first character, in code points from 0.
        end:
          type: integer
          minimum: 0
          description: The offset just after its last character, in code points.
      required:
      - end
      - start
      - title
      additionalProperties: false
    SourceWarning:
      type: object
      properties:
        code:
          type: string
          maxLength: 200
          description: The cause, for programs. For a file that was skipped, it is the code of the reason.
        message:
          type: string
          maxLength: 65536
          description: The cause and what to do, for people.
      required:
      - code
      - message
      additionalProperties: false
    SourceFile:
      type: object
      properties:
        name:
          type: string
          maxLength: 2000
          description: The file's name, with its folders.
        sha256:
          type: string
          pattern: ^[0-9a-f]{64}$
          description: The SHA-256 of the file as it was uploaded.
        properties:
          type: object
          additionalProperties: {}
          description: What the file says of itself, such as its creator and dates. It has no part in any figure.
        warnings:
          type: array
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/SourceWarning'
          description: What its reader noticed.
      required:
      - name
      - sha256
      additionalProperties: false
    Text:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: The text's title.
        text:
          type: string
          minLength: 1
          description: The text itself.
        metadata:
          description: Any JSON of your own. It comes back unchanged.
        author:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who is claimed to have written it.
        divisions:
          type: array
          minItems: 0
          maxItems: 10000
          description: Acts, scenes or chapters, by offsets in code points.
          items:
            $ref: '#/components/schemas/Division'
        pages:
          type: array
          minItems: 0
          maxItems: 10000
          description: Its file's pages, each with its number for a title, by offsets in code points.
          items:
            $ref: '#/components/schemas/Division'
        source:
          description: The file that it was read from.
          anyOf:
          - $ref: '#/components/schemas/SourceFile'
          - type: 'null'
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    JobError:
      type: object
      properties:
        code:
          type: string
          description: The cause, for programs. docs/api.md lists the codes.
        detail:
          type: string
          description: What was found, what is needed and what to change.
        field:
          type:
          - string
          - 'null'
          description: The path of the field at fault, if one is.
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
          description: The job's `callback_url`.
        status:
          type: string
          enum:
          - pending
          - delivered
          - failed
          description: '`pending` until it is delivered or given up.'
        attempts:
          type: integer
          description: How often it has been sent.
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
          description: The text's title.
        format:
          type:
          - string
          - 'null'
          description: The format of the file that it was read from.
        words:
          type: integer
          description: The number of words in the text.
        left_out:
          type: object
          additionalProperties:
            type: integer
          description: The number of words in the file that were not taken as the author's text, by their kind.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        skipped:
          type: boolean
          description: Whether it gave no text, for the cause in `warnings`. Such rows come last.
      required:
      - format
      - left_out
      - skipped
      - title
      - warnings
      - words
      additionalProperties: false
    AddedText:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        id:
          type: string
          description: The SHA-256 of the text's UTF-8.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type:
          - integer
          - 'null'
          description: The number of words. Null until they are counted, or once the text is deleted.
        format:
          type:
          - string
          - 'null'
          description: The format of the file that it was read from.
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The number of words in the file that were not taken as the author's text, by their kind.
        duplicate:
          type: boolean
          description: Whether the author had this text already, so that nothing changed.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
      required:
      - author
      - duplicate
      - format
      - id
      - left_out
      - metadata
      - title
      - warnings
      - words
      additionalProperties: false
    SkippedFile:
      type: object
      properties:
        file:
          type: string
          description: Its name, with the zips that it lies in.
        code:
          type: string
          description: '`receipt`, `attachment` or `no_own_words` if it holds nothing of an author''s; else the error that
            it caused.'
        detail:
          type: string
          description: The cause, and what to change.
      required:
      - code
      - detail
      - file
      additionalProperties: false
    AddedTexts:
      type: object
      properties:
        texts:
          type: array
          items:
            $ref: '#/components/schemas/AddedText'
          description: The texts, in the order given.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedFile'
          description: The files, or parts of files, that gave no text.
        stored:
          type: boolean
          description: False for a dry run.
      required:
      - skipped
      - stored
      - texts
      additionalProperties: false
    AddedTextsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/AddedTexts'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    KnownText:
      type: object
      properties:
        id:
          type: string
          description: The SHA-256 of the text's UTF-8.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type:
          - integer
          - 'null'
          description: The number of words. Null until they are counted, or once the text is deleted.
        format:
          type:
          - string
          - 'null'
          description: The format of the file that it was read from.
        left_out:
          type:
          - object
          - 'null'
          additionalProperties:
            type: integer
          description: The number of words in the file that were not taken as the author's text, by their kind.
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
          description: The file that it was read from.
        added_at:
          type: string
          description: When it was stored, in RFC 3339.
        divisions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Acts, scenes or chapters, each with `title`, `start` and `end`.
        pages:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The file's pages, each with its number as `title`, and `start` and `end`.
        text:
          type: string
          description: The text itself.
      required:
      - added_at
      - divisions
      - format
      - id
      - left_out
      - metadata
      - pages
      - source
      - text
      - title
      - words
      additionalProperties: false
    WordFrequency:
      type: object
      properties:
        word:
          type: string
          description: The word, in lower case.
        count:
          type: integer
          description: How often it occurs.
        per_1000:
          type: number
          description: Its rate per 1,000 words.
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
          description: 'The nodes: function words, commonest first.'
        matrix:
          type: array
          items:
            type: array
            items:
              type: number
          description: '`matrix[i][j]` is the chance of passing from word i to word j. A word that nothing follows has a uniform
            row.'
        limit_probabilities:
          type: array
          items:
            type: number
          description: The share of a long walk on the network that is spent at each word.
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
          description: Null for a questioned text.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        sha256:
          type: string
          description: The SHA-256 of the text's UTF-8.
        file_sha256:
          type:
          - string
          - 'null'
          description: The SHA-256 of the file that it was read from, as uploaded.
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
          description: The number of known texts.
        sha256:
          type: string
          description: The SHA-256 of the JSON that lists them.
        prepared:
          type: integer
          description: How many of them that list's `preparation` speaks of.
      required:
      - count
      - prepared
      - sha256
      additionalProperties: false
    Exhibit:
      type: object
      properties:
        label:
          type: string
          description: As it was given.
        name:
          type:
          - string
          - 'null'
          description: The file's name, or the text's title.
        sha256:
          type: string
          description: Of the file as it was given, or of the text's UTF-8.
        is_file:
          type: boolean
          description: Whether it is a whole file, and not a text.
        texts:
          type: integer
          description: How many of the texts used were read from it.
      required:
      - is_file
      - label
      - name
      - sha256
      - texts
      additionalProperties: false
    Case:
      type: object
      properties:
        reference:
          type:
          - string
          - 'null'
          description: Your reference for the case.
        examiner:
          type:
          - string
          - 'null'
          description: Who examined it.
        exhibits:
          type: array
          items:
            $ref: '#/components/schemas/Exhibit'
          description: The files and texts that were given a label.
      required:
      - examiner
      - exhibits
      - reference
      additionalProperties: false
    Provenance:
      type: object
      properties:
        version:
          type: string
          description: The version of Wordprint.
        options:
          type: object
          additionalProperties: {}
          description: Every option, with defaults filled in.
        seed:
          type: integer
          description: The seed of every random draw.
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TextUsed'
          description: The questioned texts, then the known ones.
        known_texts:
          anyOf:
          - $ref: '#/components/schemas/KnownTexts'
          - type: 'null'
          description: 'Set where a job''s known texts are too many for `texts`: GET /v1/jobs/{id}/known-texts lists them.'
        case:
          anyOf:
          - $ref: '#/components/schemas/Case'
          - type: 'null'
          description: The labels that the request gave, if any.
      required:
      - case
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
          description: The author's name.
        words:
          type: integer
          description: The number of words in all the author's texts.
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/WordFrequency'
          description: The most frequent words, commonest first.
        wan:
          $ref: '#/components/schemas/Network'
          description: The word adjacency network.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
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
          description: The set's name.
        authors:
          type: array
          items:
            type: string
          description: The names of its stored authors.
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
          description: This page's sets.
        total:
          type: integer
          description: The number of items on all pages.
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
          description: The author's name.
        texts:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            anyOf:
            - type: string
              minLength: 1
            - $ref: '#/components/schemas/Text'
          description: Texts known to be by this author.
      required:
      - author
      - texts
      additionalProperties: false
    CaseLabels:
      type: object
      properties:
        reference:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Your reference for the case.
        examiner:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Who examined it.
        exhibits:
          type: object
          maxLength: 10000
          description: A label for each file's name, text's title, or SHA-256 of either.
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          - imposters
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: 'Delta: count words, or characters.'
        ngram:
          type: integer
          default: 1
          description: 'Delta: count runs of this many words or characters.'
          minimum: 1
          maximum: 8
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
        together:
          type: boolean
          default: false
          description: Take all the texts as one hand's, and give them one answer.
        validation:
          type: boolean
          default: false
          description: Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more
            fits.
        shortlist:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: compare each text only with the candidates nearest to it. By default, from 1,000 on. Without
            it one fit serves all the texts, which is quicker for a large batch but takes far more memory.'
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          - imposters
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: 'Delta: count words, or characters.'
        ngram:
          type: integer
          default: 1
          description: 'Delta: count runs of this many words or characters.'
          minimum: 1
          maximum: 8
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
        together:
          type: boolean
          default: false
          description: Take all the texts as one hand's, and give them one answer.
        validation:
          type: boolean
          default: false
          description: Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more
            fits.
        shortlist:
          type:
          - boolean
          - 'null'
          description: 'Ensemble: compare each text only with the candidates nearest to it. By default, from 1,000 on. Without
            it one fit serves all the texts, which is quicker for a large batch but takes far more memory.'
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Ranked:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        confidence:
          type: number
          description: The chance that this author wrote it, from 0 to 1.
        score:
          type: number
          description: The method's raw score; higher means more alike.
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
          description: The offset of its first character, in code points from 0.
        end:
          type: integer
          description: The offset just after its last character, in code points.
        text:
          type:
          - integer
          - 'null'
          description: Its text's place in `texts`, where they were judged together; otherwise null.
      required:
      - end
      - start
      - text
      additionalProperties: false
    Copy:
      type: object
      properties:
        author:
          type: string
          description: The known text's author.
        title:
          type:
          - string
          - 'null'
          description: The known text's title.
        sha256:
          type: string
          description: The SHA-256 of the known text.
        share:
          type: number
          description: The share of the questioned words that repeat it.
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Where they stand in the questioned text.
      required:
      - author
      - sha256
      - share
      - spans
      - title
      additionalProperties: false
    SetAside:
      type: object
      properties:
        kind:
          type: string
          enum:
          - recurring
          - copied
          - references
          - quoted_mail
          - quotations
          - line_numbers
          - web_addresses
          - formulas
          - figures
          description: What kind of matter it is; docs/preparing.md describes each.
        words:
          type: integer
          description: The number of words in all of it.
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Where it stands. For a known text, only the first places are listed.
      required:
      - kind
      - spans
      - words
      additionalProperties: false
    TrackRecord:
      type: object
      properties:
        accuracy:
          type:
          - number
          - 'null'
          description: The share that went to their own author. Null where it is unknown.
        cases:
          type: integer
          description: The number of excerpts tried.
        note:
          type: string
          description: The same in words, or why it is unknown.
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
          description: The kind of feature.
        feature:
          type: string
          description: The word, or the pattern of words and marks, in which `*` is a masked word.
        weight:
          type: number
          description: 'Its part in the score: above 0 for the winner or author, below 0 against.'
        rate_in_text:
          type: number
          description: Its rate per 1,000 words in the questioned text.
        rate_in_winner:
          type: number
          description: Its rate per 1,000 words in the winner's texts.
        rate_in_runner_up:
          type: number
          description: Its rate per 1,000 words in the runner-up's texts.
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Its first places in the questioned text. Empty if it tells by its absence.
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
          description: The method's name.
        ranking:
          type: array
          items:
            type: string
          description: The leading candidates by that method, best first.
      required:
      - method
      - ranking
      additionalProperties: false
    Evidence:
      type: object
      properties:
        winner:
          type: string
          description: The first candidate.
        runner_up:
          type: string
          description: The second candidate.
        favouring:
          type: array
          items:
            $ref: '#/components/schemas/Clue'
          description: The features that most favour the winner.
        against:
          type: array
          items:
            $ref: '#/components/schemas/Clue'
          description: The features that most favour the runner-up.
        other_methods:
          type: array
          items:
            $ref: '#/components/schemas/Opinion'
          description: Second opinions, by other methods alone.
      required:
      - against
      - favouring
      - other_methods
      - runner_up
      - winner
      additionalProperties: false
    Attribution:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        words_judged:
          type: integer
          description: The number of words left without what was set aside.
        verdict:
          type: string
          enum:
          - attributed
          - uncertain
          - none_of_these
          - too_short
          - copied
          description: The answer to act on. Only `attributed` names the first of `ranking` as the author.
        ranking:
          type: array
          items:
            $ref: '#/components/schemas/Ranked'
          description: The candidates, best first. Every text has one, even if no candidate wrote it.
        none_of_these:
          type: number
          description: The chance that someone else wrote it. With all the confidences it sums to 1.
        copied_from:
          type: array
          items:
            $ref: '#/components/schemas/Copy'
          description: Known texts that it repeats. Those passages are not judged, as copying is not style.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was not counted as the author's own style, by kind.
        track_record:
          $ref: '#/components/schemas/TrackRecord'
          description: How often known texts of this length, held out, went to their own author.
        evidence:
          anyOf:
          - $ref: '#/components/schemas/Evidence'
          - type: 'null'
          description: The reasons for the first candidate's lead over the second.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
      required:
      - copied_from
      - evidence
      - metadata
      - none_of_these
      - ranking
      - set_aside
      - title
      - track_record
      - verdict
      - warnings
      - words
      - words_judged
      additionalProperties: false
    PreparedText:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
          description: Null for a questioned text.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        sha256:
          type: string
          description: The SHA-256 of the text's UTF-8.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was not counted as the author's own style, by kind.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
      required:
      - author
      - set_aside
      - sha256
      - title
      - warnings
      additionalProperties: false
    Rate:
      type: object
      properties:
        value:
          type: number
          description: As measured.
        low:
          type: number
          description: The low end of a 95% interval that allows for one writer's texts erring together.
        high:
          type: number
          description: Its high end.
        count:
          type: integer
          description: How often it happened.
        cases:
          type: integer
          description: In how many tests.
        writers:
          type: integer
          description: How many writers' texts these were.
      required:
      - cases
      - count
      - high
      - low
      - value
      - writers
      additionalProperties: false
    LineupErrors:
      type: object
      properties:
        rightly_named:
          anyOf:
          - $ref: '#/components/schemas/Rate'
          - type: 'null'
          description: Of candidates' texts, those attributed to their writer.
        wrong_suspect_named:
          anyOf:
          - $ref: '#/components/schemas/Rate'
          - type: 'null'
          description: Of candidates' texts, those attributed to another candidate.
        outsider_named:
          anyOf:
          - $ref: '#/components/schemas/Rate'
          - type: 'null'
          description: Of outsiders' texts, those attributed to anyone.
      required:
      - outsider_named
      - rightly_named
      - wrong_suspect_named
      additionalProperties: false
    Estimate:
      type: object
      properties:
        value:
          type: number
          description: As measured.
        low:
          type: number
          description: The low end of a 95% interval that allows for one writer's texts erring together.
        high:
          type: number
          description: Its high end.
      required:
      - high
      - low
      - value
      additionalProperties: false
    TippettPoint:
      type: object
      properties:
        log10_likelihood_ratio:
          type: number
          description: A step of the scale.
        same_writer:
          type: number
          description: The share of the author's own texts that reached it.
        different_writers:
          type: number
          description: The share of other writers' texts that reached it.
      required:
      - different_writers
      - log10_likelihood_ratio
      - same_writer
      additionalProperties: false
    RatioErrors:
      type: object
      properties:
        cllr:
          $ref: '#/components/schemas/Estimate'
          description: 'The ratios'' cost in bits: 0 is faultless, and 1 no better than saying nothing.'
        cllr_min:
          $ref: '#/components/schemas/Estimate'
          description: The cost after the best monotone recalibration.
        equal_error_rate:
          $ref: '#/components/schemas/Estimate'
          description: Where the two kinds of error are equally common, on the ROC's convex hull.
        misleading_against_author:
          $ref: '#/components/schemas/Rate'
          description: Of the author's own texts, those with a ratio below 1.
        misleading_for_author:
          $ref: '#/components/schemas/Rate'
          description: Of other writers' texts, those with a ratio above 1.
        tippett:
          type: array
          items:
            $ref: '#/components/schemas/TippettPoint'
          description: The points of a Tippett plot, by rising ratio.
      required:
      - cllr
      - cllr_min
      - equal_error_rate
      - misleading_against_author
      - misleading_for_author
      - tippett
      additionalProperties: false
    ValidationTrial:
      type: object
      properties:
        words:
          type: integer
          description: The length of the test texts.
        attribution:
          anyOf:
          - $ref: '#/components/schemas/LineupErrors'
          - type: 'null'
          description: How often a verdict named someone.
        verification:
          anyOf:
          - $ref: '#/components/schemas/RatioErrors'
          - type: 'null'
          description: How good the likelihood ratios were.
      required:
      - attribution
      - verification
      - words
      additionalProperties: false
    Validation:
      type: object
      properties:
        trials:
          type: array
          items:
            $ref: '#/components/schemas/ValidationTrial'
          description: One for each length tested.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What could not be measured, or only roughly.
      required:
      - trials
      - warnings
      additionalProperties: false
    Attributions:
      type: object
      properties:
        attributions:
          type: array
          items:
            $ref: '#/components/schemas/Attribution'
          description: The answers, in the order of `texts`; with `together`, one for all.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
        reference_writers:
          type: integer
          description: The number of reference writers used.
        validation:
          anyOf:
          - $ref: '#/components/schemas/Validation'
          - type: 'null'
          description: How often the method errs on these writers, if that was asked for; see docs/validation.md.
      required:
      - attributions
      - preparation
      - provenance
      - reference_writers
      - validation
      additionalProperties: false
    AttributionsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Attributions'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - imposters
          description: How a text is compared with the author. imposters is General Imposters, and needs reference.
        together:
          type: boolean
          default: false
          description: Take all the texts as one hand's, and give them one answer.
        validation:
          type: boolean
          default: false
          description: Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more
            fits.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        method:
          type: string
          default: ensemble
          enum:
          - ensemble
          - imposters
          description: How a text is compared with the author. imposters is General Imposters, and needs reference.
        together:
          type: boolean
          default: false
          description: Take all the texts as one hand's, and give them one answer.
        validation:
          type: boolean
          default: false
          description: Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more
            fits.
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      required:
      - author
      additionalProperties: false
    Likeness:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        likeness:
          type: number
          description: How like the text this reference writer is, on the scale of the author's `likeness`.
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
          description: The kind of feature.
        feature:
          type: string
          description: The word, or the pattern of words and marks, in which `*` is a masked word.
        weight:
          type: number
          description: 'Its part in the score: above 0 for the winner or author, below 0 against.'
        rate_in_text:
          type: number
          description: Its rate per 1,000 words in the questioned text.
        rate_in_author:
          type: number
          description: Its rate per 1,000 words in the author's texts.
        rate_in_reference:
          type:
          - number
          - 'null'
          description: Its rate per 1,000 words among the reference writers, if there are any.
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Its first places in the questioned text. Empty if it tells by its absence.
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
          description: How like the text the author is. Null without a reference.
        rank:
          type:
          - integer
          - 'null'
          description: The author's place among the reference writers, from 1. Null without a reference.
        nearest_writers:
          type: array
          items:
            $ref: '#/components/schemas/Likeness'
          description: The reference writers most like the text.
        favouring:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
          description: The features that most speak for the author.
        against:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
          description: The features that most speak against the author.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        words_judged:
          type: integer
          description: The number of words left without what was set aside.
        log10_likelihood_ratio:
          type: number
          description: "How much likelier the style is if the author wrote it than if another did: 1 is ten times, and \u2212\
            1 a tenth."
        supports:
          type: string
          enum:
          - author
          - another_writer
          - neither
          description: The side that the ratio supports.
        wording:
          type: string
          description: The ratio's strength on the verbal scale.
        score:
          type: number
          description: The method's raw score, before calibration.
        evidence:
          anyOf:
          - $ref: '#/components/schemas/VerificationEvidence'
          - type: 'null'
          description: The reasons, where the text could be judged.
        copied_from:
          type: array
          items:
            $ref: '#/components/schemas/Copy'
          description: Known texts that it repeats. Those passages are not judged, as copying is not style.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was not counted as the author's own style, by kind.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
      required:
      - copied_from
      - evidence
      - log10_likelihood_ratio
      - metadata
      - score
      - set_aside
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
          description: The size of log10 ratio, either way, from which it holds.
        wording:
          type: string
          description: Its name.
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
          description: The answers, in the order of `texts`; with `together`, one for all.
        author:
          type: string
          description: The author in question.
        known_words:
          type: integer
          description: The number of words in the author's known texts.
        reference_writers:
          type: integer
          description: The number of reference writers used.
        log10_lower_bound:
          type: number
          description: The lowest log10 ratio that the known texts can support.
        log10_upper_bound:
          type: number
          description: The highest log10 ratio that the known texts can support.
        scale:
          type: string
          description: The source of the verbal scale.
        grades:
          type: array
          items:
            $ref: '#/components/schemas/Grade'
          description: The steps of the verbal scale.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
        method:
          type:
          - string
          - 'null'
          enum:
          - ensemble
          - imposters
          - dispersion
          - null
          description: The method that ran.
        validation:
          anyOf:
          - $ref: '#/components/schemas/Validation'
          - type: 'null'
          description: How often the method errs on these writers, if that was asked for; see docs/validation.md.
      required:
      - author
      - grades
      - known_words
      - log10_lower_bound
      - log10_upper_bound
      - method
      - preparation
      - provenance
      - reference_writers
      - scale
      - validation
      - verifications
      additionalProperties: false
    VerificationsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Verifications'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
    ScreeningsRequest:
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
          minItems: 0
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        false_alarm_rate:
          type: number
          default: 0.01
          description: The share of honest submissions that may be flagged.
          minimum: 0.001
          maximum: 0.25
      additionalProperties: false
    ScreeningsRequestForm:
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
          minItems: 0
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        false_alarm_rate:
          type: number
          default: 0.01
          description: The share of honest submissions that may be flagged.
          minimum: 0.001
          maximum: 0.25
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Reason:
      type: object
      properties:
        wording:
          type: string
          description: The habit in words.
        feature:
          type: string
          description: The word, or the pattern of words and marks, in which `*` is a masked word.
        weight:
          type: number
          description: 'Its part in the score: above 0 for the winner or author, below 0 against.'
        rate_in_text:
          type: number
          description: Its rate per 1,000 words in the questioned text.
        rate_in_author:
          type: number
          description: Its rate per 1,000 words in the author's texts.
        rate_in_classmates:
          type: number
          description: Its rate per 1,000 words in the rest of the cohort.
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Its first places in the questioned text. Empty if it tells by its absence.
      required:
      - examples
      - feature
      - rate_in_author
      - rate_in_classmates
      - rate_in_text
      - weight
      - wording
      additionalProperties: false
    SameHand:
      type: object
      properties:
        author:
          type: string
          description: Who is claimed to have written the other text.
        text:
          type: integer
          description: Its place in `screenings`, from 0.
        confidence:
          type: number
          description: The chance that one hand wrote both.
      required:
      - author
      - confidence
      - text
      additionalProperties: false
    SharedPassages:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
          description: The other text's author.
        title:
          type:
          - string
          - 'null'
          description: The other text's title.
        text:
          type:
          - integer
          - 'null'
          description: The other text's place in `screenings`, from 0. Null for a known text.
        words:
          type: integer
          description: The number of words that they share.
        share:
          type: number
          description: Those words, over this text's.
        spans:
          type: array
          items:
            $ref: '#/components/schemas/Span'
          description: Where they stand in this text.
      required:
      - author
      - share
      - spans
      - text
      - title
      - words
      additionalProperties: false
    Screening:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        author:
          type:
          - string
          - 'null'
          description: Who is claimed to have written it.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        words_judged:
          type: integer
          description: The number of words left without what was set aside.
        known_words:
          type: integer
          description: The number of that author's known words.
        status:
          type: string
          enum:
          - judged
          - no_author
          - too_little_known
          - small_cohort
          - copied
          - too_short
          - other_language
          description: Whether it was judged, or why not. A text that was not has a log10 ratio of 0 and a `p_value` of 1.
        log10_likelihood_ratio:
          type: number
          description: "How much likelier the style is if the author wrote it than if another did: 1 is ten times, and \u2212\
            1 a tenth."
        p_value:
          type: number
          description: The share of honest texts that would look at least this unlike their author.
        flagged:
          type: boolean
          description: Whether `p_value` is at most `false_alarm_rate`. It is a reason for a conversation, not proof.
        wording:
          type: string
          description: The finding in words.
        reasons:
          type: array
          items:
            $ref: '#/components/schemas/Reason'
          description: Habits that point the same way as the finding.
        resembles:
          type:
          - string
          - 'null'
          description: The classmate whom it resembles more, where that is clear.
        same_hand:
          type: array
          items:
            $ref: '#/components/schemas/SameHand'
          description: Other authors' doubtful texts that seem to be by the writer of this one.
        shared_passages:
          type: array
          items:
            $ref: '#/components/schemas/SharedPassages'
          description: What it has in common with other screened or known texts.
        properties:
          type: object
          additionalProperties: {}
          description: What its file says of itself. It has no part in any figure.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was not counted as the author's own style, by kind.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
      required:
      - author
      - flagged
      - known_words
      - log10_likelihood_ratio
      - metadata
      - p_value
      - properties
      - reasons
      - resembles
      - same_hand
      - set_aside
      - shared_passages
      - status
      - title
      - warnings
      - wording
      - words
      - words_judged
      additionalProperties: false
    SharedCreator:
      type: object
      properties:
        name:
          type: string
          description: The name that the files give.
        authors:
          type: array
          items:
            type: string
          description: The authors whose screened or known files give it.
        texts:
          type: array
          items:
            type: integer
          description: The places in `screenings`, from 0, of the texts that give it.
      required:
      - authors
      - name
      - texts
      additionalProperties: false
    Screenings:
      type: object
      properties:
        screenings:
          type: array
          items:
            $ref: '#/components/schemas/Screening'
          description: The answers, in the order of `texts`.
        portfolios:
          type: boolean
          description: True if no texts were given, so that each known text was screened against its author's others.
        false_alarm_rate:
          type: number
          description: The share of honest texts that may be flagged.
        expected_false_flags:
          type: number
          description: The number of flags that chance alone would give, on average, if every judged text were honest.
        shared_creators:
          type: array
          items:
            $ref: '#/components/schemas/SharedCreator'
          description: Names that several authors' files give as their creator or last editor.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - expected_false_flags
      - false_alarm_rate
      - portfolios
      - preparation
      - provenance
      - screenings
      - shared_creators
      - warnings
      additionalProperties: false
    ScreeningsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Screenings'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          - imposters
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: 'Delta: count words, or characters.'
        ngram:
          type: integer
          default: 1
          description: 'Delta: count runs of this many words or characters.'
          minimum: 1
          maximum: 8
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
          description: Attribute the acts, scenes or headed sections of a file one by one.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          - imposters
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: 'Delta: count words, or characters.'
        ngram:
          type: integer
          default: 1
          description: 'Delta: count runs of this many words or characters.'
          minimum: 1
          maximum: 8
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
          description: Attribute the acts, scenes or headed sections of a file one by one.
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Alternative:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
          description: A candidate or, without candidates, a hand's label. Null is none of the candidates.
        confidence:
          type: number
          description: The chance that this author wrote it, from 0 to 1.
      required:
      - author
      - confidence
      additionalProperties: false
    Place:
      type: object
      properties:
        heading:
          type:
          - string
          - 'null'
          description: The act and scene, or the heading, that it stands under, if the file has them.
        page:
          type:
          - string
          - 'null'
          description: Its page's number, if the file tells.
        opening:
          type: string
          description: The first words from there on.
      required:
      - heading
      - opening
      - page
      additionalProperties: false
    Segment:
      type: object
      properties:
        start:
          type: integer
          description: The offset of its first character, in code points from 0.
        end:
          type: integer
          description: The offset just after its last character, in code points.
        first_line:
          type: integer
          description: Its first line, from 1.
        last_line:
          type: integer
          description: Its last line.
        words:
          type: integer
          description: The number of words in it.
        title:
          type:
          - string
          - 'null'
          description: The division's title, if divisions were given.
        author:
          type:
          - string
          - 'null'
          description: A candidate or, without candidates, a hand's label. Null is none of the candidates.
        confidence:
          type: number
          description: The chance that this author wrote it, from 0 to 1.
        alternatives:
          type: array
          items:
            $ref: '#/components/schemas/Alternative'
          description: The next likeliest authors.
        place:
          $ref: '#/components/schemas/Place'
          description: How to find it in the file.
      required:
      - alternatives
      - author
      - confidence
      - end
      - first_line
      - last_line
      - place
      - start
      - title
      - words
      additionalProperties: false
    Change:
      type: object
      properties:
        offset:
          type: integer
          description: Its place in the text, in code points from 0.
        line:
          type: integer
          description: The line at `offset`, from 1.
        before:
          type:
          - string
          - 'null'
          description: The hand before it. Null is none of the candidates.
        after:
          type:
          - string
          - 'null'
          description: The hand after it.
        strength:
          type: number
          description: How far the confidences on its two sides differ, from 0 to 1.
        earliest:
          type: integer
          description: The start of a 90% interval for `offset`.
        latest:
          type: integer
          description: The end of that interval.
        place:
          $ref: '#/components/schemas/Place'
          description: How to find it in the file.
      required:
      - after
      - before
      - earliest
      - latest
      - line
      - offset
      - place
      - strength
      additionalProperties: false
    StyleChange:
      type: object
      properties:
        offset:
          type: integer
          description: Its place in the text, in code points from 0.
        line:
          type: integer
          description: The line at `offset`, from 1.
        place:
          $ref: '#/components/schemas/Place'
          description: How to find it in the file.
      required:
      - line
      - offset
      - place
      additionalProperties: false
    Curve:
      type: object
      properties:
        author:
          type:
          - string
          - 'null'
          description: A candidate or, without candidates, a hand's label. Null is none of the candidates.
        confidences:
          type: array
          items:
            type: number
          description: The confidence at each of `offsets`.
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
          description: The middles of at most 1,000 stretches, in code points.
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Curve'
          description: A curve for each author or hand.
      required:
      - authors
      - offsets
      additionalProperties: false
    Stratum:
      type: object
      properties:
        first_rank:
          type: integer
          description: The rank of the stratum's most frequent word.
        last_rank:
          type: integer
          description: The rank of its least frequent word.
        deltas:
          type: array
          items:
            type: number
          description: Burrows's Delta for each window.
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
          description: '`top` is where Delta is highest; `rise` and `fall` are where it changes most.'
        offset:
          type: integer
          description: Its place in the text, in code points from 0.
        line:
          type: integer
          description: The line at `offset`, from 1.
        first_rank:
          type: integer
          description: The rank of the stratum's most frequent word.
        last_rank:
          type: integer
          description: The rank of its least frequent word.
        height:
          type: number
          description: The Delta at a top, or the size of the step.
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
          description: The number of words in a window.
        step:
          type: integer
          description: The number of words from one window to the next.
        reference_author:
          type:
          - string
          - 'null'
          description: The candidate that the windows are measured against, if it is one.
        reference_stretch:
          anyOf:
          - $ref: '#/components/schemas/Span'
          - type: 'null'
          description: The stretch of the text that they are measured against, otherwise.
        offsets:
          type: array
          items:
            type: integer
          description: The windows' middles, in code points.
        lines:
          type: array
          items:
            type: integer
          description: The lines of those middles.
        words:
          type: array
          items:
            type: string
          description: The text's words, commonest first.
        strata:
          type: array
          items:
            $ref: '#/components/schemas/Stratum'
          description: The Deltas for each range of ranks.
        peaks:
          type: array
          items:
            $ref: '#/components/schemas/Peak'
          description: Each stratum's extremes.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        words_judged:
          type: integer
          description: The number of words left without what was set aside.
        verdict:
          type: string
          enum:
          - one_hand
          - several_hands
          - too_short
          description: Whether a change of hand was found.
        hands:
          type: integer
          description: The number of distinct authors in `segments`. None of the candidates counts only as a first or second.
        segments:
          type: array
          items:
            $ref: '#/components/schemas/Segment'
          description: Stretches in one hand, or the given divisions. They tile the text.
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
          description: The changes of hand, in order.
        style_changes:
          type: array
          items:
            $ref: '#/components/schemas/StyleChange'
          description: Changes of style that are not put down to another hand.
        missable_words:
          type:
          - integer
          - 'null'
          description: 'Where the verdict is `one_hand`: a second hand shorter than this would probably be missed.'
        curves:
          $ref: '#/components/schemas/Curves'
          description: Confidence along the text.
        rolling_delta:
          anyOf:
          - $ref: '#/components/schemas/RollingDelta'
          - type: 'null'
          description: Burrows's Delta by position and frequency stratum, if it was asked for.
        set_aside:
          type: array
          items:
            $ref: '#/components/schemas/SetAside'
          description: What was not counted as the author's own style, by kind.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - changes
      - curves
      - hands
      - metadata
      - missable_words
      - preparation
      - provenance
      - rolling_delta
      - segments
      - set_aside
      - style_changes
      - title
      - verdict
      - warnings
      - words
      - words_judged
      additionalProperties: false
    SegmentationJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Segmentation'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
    ClusteringsRequest:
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        min_confidence:
          type: number
          default: 0.4
          description: Texts are grouped while the mean confidence of the links between them is this high.
          minimum: 0.01
          maximum: 1
        max_links:
          type:
          - integer
          - 'null'
          description: How many of the best links to list. Ten for each text, and at least 1,000.
          minimum: 0
          maximum: 200000
      required:
      - texts
      additionalProperties: false
    ClusteringsRequestForm:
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        min_confidence:
          type: number
          default: 0.4
          description: Texts are grouped while the mean confidence of the links between them is this high.
          minimum: 0.01
          maximum: 1
        max_links:
          type:
          - integer
          - 'null'
          description: How many of the best links to list. Ten for each text, and at least 1,000.
          minimum: 0
          maximum: 200000
        files:
          type: array
          description: Documents, mail, chats, tables or zips of these; see docs/files.md.
          items:
            type: string
            format: binary
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Cluster:
      type: object
      properties:
        texts:
          type: array
          items:
            type: integer
          description: Places among the request's texts, from 0.
        confidence:
          type:
          - number
          - 'null'
          description: The chance that one hand wrote both; for a cluster, the mean over its links.
      required:
      - confidence
      - texts
      additionalProperties: false
    Link:
      type: object
      properties:
        texts:
          type: array
          items:
            type: integer
          description: Places among the request's texts, from 0.
        confidence:
          type: number
          description: The chance that one hand wrote both; for a cluster, the mean over its links.
      required:
      - confidence
      - texts
      additionalProperties: false
    CopiedPair:
      type: object
      properties:
        texts:
          type: array
          items:
            type: integer
          description: Places among the request's texts, from 0.
        words:
          type: integer
          description: The number of words that they share.
        share:
          type: number
          description: Those words, over the shorter text's.
      required:
      - share
      - texts
      - words
      additionalProperties: false
    ClusteredText:
      type: object
      properties:
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        author:
          type:
          - string
          - 'null'
          description: Its account, if it was given one.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        words_judged:
          type: integer
          description: The number of words left without what was set aside.
        status:
          type: string
          enum:
          - judged
          - too_short
          - copy
          - other_language
          description: Whether it was judged, or why not.
        cluster:
          type: integer
          description: Its place in `clusters`, from 0.
      required:
      - author
      - cluster
      - metadata
      - status
      - title
      - words
      - words_judged
      additionalProperties: false
    Clustering:
      type: object
      properties:
        hands:
          type: integer
          description: The number of clusters that hold a judged text.
        clusters:
          type: array
          items:
            $ref: '#/components/schemas/Cluster'
          description: The groups, surest first, and then what stands alone. Each text is in exactly one.
        links:
          type: array
          items:
            $ref: '#/components/schemas/Link'
          description: The pairs likeliest to be by one hand, best first.
        copies:
          type: array
          items:
            $ref: '#/components/schemas/CopiedPair'
          description: Pairs of texts with much wording in common.
        texts:
          type: array
          items:
            $ref: '#/components/schemas/ClusteredText'
          description: Each text, in the order given.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - clusters
      - copies
      - hands
      - links
      - preparation
      - provenance
      - texts
      - warnings
      additionalProperties: false
    ClusteringJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Clustering'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          - imposters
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: 'Delta: count words, or characters.'
        ngram:
          type: integer
          default: 1
          description: 'Delta: count runs of this many words or characters.'
          minimum: 1
          maximum: 8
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
            - imposters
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
        validation:
          type: boolean
          default: false
          description: Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more
            fits.
      additionalProperties: false
    Participant:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        texts:
          type: integer
          description: The number of the author's texts.
        words:
          type: integer
          description: The number of words in them.
        tested:
          type: boolean
          description: False for an author with no text to spare, who stands only as a rival.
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
          description: The bin's lowest confidence.
        high:
          type: number
          description: The bin's highest confidence.
        cases:
          type: integer
          description: The number of answers in it.
        mean_confidence:
          type: number
          description: Their mean confidence.
        accuracy:
          type: number
          description: The share of them that were right.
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
          description: The true author.
        attributed_to:
          type: string
          description: The author who was ranked first.
        cases:
          type: integer
          description: The number of excerpts.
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
          description: The method's name.
        words:
          type: integer
          description: The length of the excerpts.
        candidates:
          type: integer
          description: The number of candidates.
        known_texts:
          type:
          - integer
          - 'null'
          description: The most known texts an author. Null is all.
        cases:
          type: integer
          description: The number of excerpts judged.
        texts:
          type: integer
          description: The number of held-out texts that they came from.
        accuracy:
          type: number
          description: The share of excerpts whose author was ranked first.
        accuracy_low:
          type: number
          description: The lower end of a 95% interval, which allows for one text's excerpts erring together.
        accuracy_high:
          type: number
          description: The upper end of that interval.
        balanced_accuracy:
          type: number
          description: The mean of the authors' own accuracies.
        chance:
          type: number
          description: The accuracy of guessing.
        calibration_error:
          type: number
          description: The mean gap between confidence and accuracy, weighted by cases.
        sure_share:
          type: number
          description: The share of answers with a confidence of 0.9 or more.
        sure_accuracy:
          type:
          - number
          - 'null'
          description: Their accuracy. Null if there are none.
        reliability:
          type: array
          items:
            $ref: '#/components/schemas/ReliabilityBin'
          description: Accuracy by confidence, in bins. Empty ones are left out.
        confusion:
          type: array
          items:
            $ref: '#/components/schemas/Confusion'
          description: The cells of the confusion matrix that are not empty.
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
          description: The author under whom it is filed.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        sha256:
          type: string
          description: The SHA-256 of the text's UTF-8.
        words:
          type: integer
          description: The number of words in the text.
        resembles:
          type: string
          description: The author to whom it goes.
        confidence:
          type: number
          description: The confidence in `resembles`.
        confidence_in_label:
          type: number
          description: The confidence in `author`.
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
          description: The candidates, and the part that each took.
        trials:
          type: array
          items:
            $ref: '#/components/schemas/Trial'
          description: One for each method, length, number of candidates and number of known texts.
        possibly_mislabelled:
          type: array
          items:
            $ref: '#/components/schemas/Suspect'
          description: Known texts that, held out, go firmly to another author.
        near_copies:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/TextUsed'
          description: Groups of known texts that nearly repeat each other. Each was held out together.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
        validation:
          anyOf:
          - $ref: '#/components/schemas/Validation'
          - type: 'null'
          description: How often the method errs on these writers, if that was asked for; see docs/validation.md.
      required:
      - authors
      - near_copies
      - possibly_mislabelled
      - preparation
      - provenance
      - trials
      - validation
      - warnings
      additionalProperties: false
    EvaluationJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Evaluation'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        features:
          type: integer
          default: 200
          description: The number of most frequent words to count.
          minimum: 2
          maximum: 5000
        first_rank:
          type: integer
          default: 1
          description: The rank of the most frequent word used.
          minimum: 1
          maximum: 10000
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: Count words, or characters.
        ngram:
          type: integer
          default: 1
          description: Count runs of this many words or characters.
          minimum: 1
          maximum: 8
        sample_words:
          type:
          - integer
          - 'null'
          description: Compare samples of this many words instead of whole texts.
          minimum: 10
          maximum: 1000000
        sample_overlap:
          type:
          - integer
          - 'null'
          description: Words that a sample shares with the next.
          minimum: 0
          maximum: 1000000
        random_samples:
          type:
          - integer
          - 'null'
          description: Draw this many samples at random from each text, instead of cutting it up.
          minimum: 1
          maximum: 1000
        like_stylo:
          type: boolean
          default: false
          description: Split words, choose them and standardise over all texts as R stylo does, to get its distances.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        features:
          type: integer
          default: 200
          description: The number of most frequent words to count.
          minimum: 2
          maximum: 5000
        first_rank:
          type: integer
          default: 1
          description: The rank of the most frequent word used.
          minimum: 1
          maximum: 10000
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
        unit:
          type: string
          default: words
          enum:
          - words
          - characters
          description: Count words, or characters.
        ngram:
          type: integer
          default: 1
          description: Count runs of this many words or characters.
          minimum: 1
          maximum: 8
        sample_words:
          type:
          - integer
          - 'null'
          description: Compare samples of this many words instead of whole texts.
          minimum: 10
          maximum: 1000000
        sample_overlap:
          type:
          - integer
          - 'null'
          description: Words that a sample shares with the next.
          minimum: 0
          maximum: 1000000
        random_samples:
          type:
          - integer
          - 'null'
          description: Draw this many samples at random from each text, instead of cutting it up.
          minimum: 1
          maximum: 1000
        like_stylo:
          type: boolean
          default: false
          description: Split words, choose them and standardise over all texts as R stylo does, to get its distances.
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Entropy:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        centinats:
          type: number
          description: The relative entropy; lower means more alike.
        relative:
          type: number
          description: '`centinats` less `entropy_to_pool`: below 0 is nearer than the pool.'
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
          description: Its name in `labels`. A sample's ends in its number.
        author:
          type:
          - string
          - 'null'
          description: Null for a questioned text.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type:
          - integer
          - 'null'
          description: The number of words in the text or sample. Null in a comparison of a frequency table.
        frequencies:
          type: array
          items:
            type: number
          description: A percentage for each of the result's `words`.
        coordinates:
          type: array
          items:
            type: number
          description: Its place on each of `components`.
        entropy_to_pool:
          type:
          - number
          - 'null'
          description: Its WAN entropy to all the candidates together, in centinats.
        entropies:
          type: array
          items:
            $ref: '#/components/schemas/Entropy'
          description: Its WAN entropy to the nearest authors, with the text itself left out of their profiles.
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
          description: Its share of the variance.
        loadings:
          type: array
          items:
            type: number
          description: Each counted word's correlation with it.
      required:
      - explained_variance
      - loadings
      additionalProperties: false
    Neighbours:
      type: object
      properties:
        label:
          type: string
          description: The text or author.
        nearest:
          type: object
          additionalProperties:
            type: string
          description: Its nearest other label, by measure.
        measures_agree:
          type: boolean
          description: Whether all measures choose the same one.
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
          description: The number of words used.
        agreement:
          type: number
          description: The share of labels for which all word measures choose the same neighbour.
        changed:
          type: object
          additionalProperties:
            type: number
          description: By measure, the share whose neighbour is not the one chosen on all the words.
        same_author:
          type: object
          additionalProperties:
            type: number
          description: By measure, the share of known texts whose neighbour is by their own author.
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
          description: A number below the number of labels is that label; that number plus i is branch i.
        height:
          type: number
          description: The distance at which they join.
        support:
          type:
          - number
          - 'null'
          description: In a consensus tree, the share of the sizes at which this cluster was found.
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
          description: Children come before their parents, so the last is the root.
        newick:
          type: string
          description: The tree in Newick format.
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
          description: The names of the matrices' rows and columns, and of the trees' leaves.
        matrices:
          type: object
          additionalProperties:
            type: array
            items:
              type: array
              items:
                type: number
          description: By measure, from row to column. Empty for over 200 labels.
        neighbours:
          type: array
          items:
            $ref: '#/components/schemas/Neighbours'
          description: Each label's nearest other label.
        by_features:
          type: array
          items:
            $ref: '#/components/schemas/FeatureStep'
          description: How the neighbours hold with one fifth to five fifths of the words.
        cluster_tree:
          $ref: '#/components/schemas/Tree'
          description: The tree on all the words.
        consensus_tree:
          $ref: '#/components/schemas/Tree'
          description: The clusters found at most of those five sizes.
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
          description: The counted words or n-grams, commonest first.
        texts:
          type: array
          items:
            $ref: '#/components/schemas/ComparedText'
          description: The known texts, then the questioned ones; or their samples.
        components:
          type: array
          items:
            $ref: '#/components/schemas/Component'
          description: Up to five principal components of the words' correlations.
        between_texts:
          anyOf:
          - $ref: '#/components/schemas/Distances'
          - type: 'null'
          description: Distances among the texts. A warning explains a null.
        between_authors:
          anyOf:
          - $ref: '#/components/schemas/Distances'
          - type: 'null'
          description: Distances among the candidates, with each questioned text as one more. A warning explains a null.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - between_authors
      - between_texts
      - components
      - preparation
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
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Comparison'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    FeatureTest:
      type: object
      properties:
        feature:
          type: string
          description: The test's name.
        value:
          type: number
          description: The text's value.
        mean:
          type: number
          description: The mean of the author's blocks.
        deviation:
          type:
          - number
          - 'null'
          description: Their standard deviation.
        low:
          type:
          - number
          - 'null'
          description: The lowest value that passes. Null is no limit.
        high:
          type:
          - number
          - 'null'
          description: The highest value that passes. Null is no limit.
        blocks:
          type: integer
          description: The number of blocks cut from the author's texts.
        z:
          type: number
          description: The normal score with the same tail as `p_value`.
        p_value:
          type: number
          description: The chance of a value this far out in the author's own work.
        rejected:
          type: boolean
          description: Whether the value lies outside the limits.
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
          description: The test's name.
        reason:
          type: string
          description: Why it did not run.
      required:
      - feature
      - reason
      additionalProperties: false
    CandidateTests:
      type: object
      properties:
        author:
          type: string
          description: The author's name.
        verdict:
          type: string
          enum:
          - ruled_out
          - not_ruled_out
          - too_short
          - other_language
          description: '`not_ruled_out` is no evidence of authorship.'
        p_value:
          type:
          - number
          - 'null'
          description: The least of the tests', times their number. Null if none could run.
        z_limit:
          type:
          - number
          - 'null'
          description: The size of `z` past which a test rejects.
        rejections:
          type: integer
          description: The number of tests that reject.
        tests:
          type: array
          items:
            $ref: '#/components/schemas/FeatureTest'
          description: The tests that ran.
        skipped:
          type: array
          items:
            $ref: '#/components/schemas/SkippedTest'
          description: The tests that did not.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        author:
          type:
          - string
          - 'null'
          description: Set if an author is tested instead of a text.
        words:
          type: integer
          description: The number of words in the text.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/CandidateTests'
          description: The tests against each candidate.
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
          description: The test's name.
        description:
          type: string
          description: What it measures.
        approximate:
          type: boolean
          description: Whether it only approximates the published test.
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
          description: The author's name.
        favoured:
          type: array
          items:
            type: string
          description: Words that the author uses more than the others.
        avoided:
          type: array
          items:
            type: string
          description: Words that the author uses less.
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
          description: One for each questioned text, or for `author`.
        features:
          type: array
          items:
            $ref: '#/components/schemas/FeatureDescription'
          description: What each test measures.
        bundles:
          type: array
          items:
            $ref: '#/components/schemas/Bundle'
          description: The words of each candidate's bundle test.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - bundles
      - features
      - preparation
      - provenance
      - style_tests
      additionalProperties: false
    StyleTestsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/StyleTests'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    EqualSize:
      type: object
      properties:
        samples:
          type: integer
          description: The number of stretches.
        types:
          type: number
          description: The number of distinct words.
        fewest_types:
          type: integer
          description: The fewest types in any of them.
        most_types:
          type: integer
          description: The most types in any of them.
        hapaxes:
          type: number
          description: The number of types used once.
        yules_k:
          type: number
          description: Yule's K; higher means more repetition.
        top_100_share:
          type: number
          description: The share of the tokens that the 100 commonest types make up.
        rank:
          type:
          - integer
          - 'null'
          description: 1 is the candidate with most types. Null for a questioned text.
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
          description: The word, in lower case.
        count:
          type: integer
          description: How often it occurs.
      required:
      - count
      - word
      additionalProperties: false
    CurvePoint:
      type: object
      properties:
        tokens:
          type: integer
          description: The number of running words.
        types:
          type: number
          description: The number of distinct words.
      required:
      - tokens
      - types
      additionalProperties: false
    Projection:
      type: object
      properties:
        tokens:
          type: integer
          description: The number of running words.
        types:
          type: number
          description: The number of distinct words.
        low:
          type: number
          description: The lower end of a 95% interval.
        high:
          type: number
          description: The upper end of that interval.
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
          description: The number of distinct words.
        low:
          type: number
          description: The lower end of a 95% interval.
        high:
          type: number
          description: The upper end of that interval.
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
          description: The place of the window's middle word in the work.
        yules_k:
          type: number
          description: Yule's K; higher means more repetition.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        tokens:
          type: integer
          description: The number of running words.
        types:
          type: integer
          description: The number of distinct words.
        new_types:
          type: integer
          description: The number of its types that are in no earlier work.
        own_types:
          type: integer
          description: The number that are in no other work.
        rolling_k:
          type: array
          items:
            $ref: '#/components/schemas/RollingK'
          description: Yule's K along the work.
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
          description: The author's name.
        observed:
          type: array
          items:
            type: integer
          description: The number of the text's types that the candidate uses 0, 1, 2, 3 and 4 times.
        expected:
          type: array
          items:
            type: number
          description: The numbers that Thisted and Efron expect.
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
          description: Null for a questioned text.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        tokens:
          type: integer
          description: The number of running words.
        types:
          type: integer
          description: The number of distinct words.
        hapaxes:
          type: integer
          description: The number of types used once.
        type_token_ratio:
          type:
          - number
          - 'null'
          description: Types over tokens. It falls as a canon grows.
        yules_k:
          type:
          - number
          - 'null'
          description: Yule's K; higher means more repetition.
        top_100_share:
          type:
          - number
          - 'null'
          description: The share of the tokens that the 100 commonest types make up.
        equal_size:
          anyOf:
          - $ref: '#/components/schemas/EqualSize'
          - type: 'null'
          description: 'Means over stretches of `sample_words`: the only figures fit for comparing. Null for a shorter canon.'
        frequencies:
          type: array
          items:
            $ref: '#/components/schemas/WordCount'
          description: The most frequent words, commonest first.
        spectrum:
          type: array
          items:
            type: integer
          description: The number of types used once, twice, and so on to 100 times.
        curve:
          type: array
          items:
            $ref: '#/components/schemas/CurvePoint'
          description: The types expected in a random draw of so many tokens.
        extrapolation:
          type: array
          items:
            $ref: '#/components/schemas/Projection'
          description: The curve carried on to twice the canon.
        estimate:
          anyOf:
          - $ref: '#/components/schemas/VocabularyEstimate'
          - type: 'null'
          description: Chao's lower bound on the types that endless writing of this kind would show.
        works:
          type: array
          items:
            $ref: '#/components/schemas/Work'
          description: What each work adds.
        rare_words:
          type: array
          items:
            $ref: '#/components/schemas/RareWords'
          description: 'For a questioned text: its types that are rare in each candidate.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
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
          description: The size at which canons are compared, in words.
        vocabularies:
          type: array
          items:
            $ref: '#/components/schemas/Vocabulary'
          description: The candidates by name, then the questioned texts.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - preparation
      - provenance
      - sample_words
      - vocabularies
      additionalProperties: false
    VocabulariesJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Vocabularies'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
        skip_unreadable:
          type: boolean
          default: false
          description: Go on without the files that cannot be read, and list them.
        author_level:
          type:
          - string
          - 'null'
          enum:
          - '1'
          - '2'
          - '3'
          - '4'
          - '5'
          - '6'
          - name
          - prefix
          - long_prefix
          - suffix
          - content
          - null
          description: 'Where a corpus names its authors: in this folder of each path, counted from the top; in the file''s
            name, whole, up to its first underscore (prefix), up to its last (long_prefix) or after that (suffix); or in the
            content, as a mail''s sender.'
        writer:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: Of a mailbox, chat or table with several writers, take only this one's texts.
        aliases:
          type: array
          default: []
          minItems: 0
          maxItems: 10000
          description: Joins one person's addresses or names. Each is written address=Person.
          items:
            type: string
            maxLength: 1000
        author_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of authors, if it has no usual name.
        text_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of texts, if it has no usual name.
        title_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of titles, if it has no usual name.
        date_column:
          type:
          - string
          - 'null'
          maxLength: 1000
          description: A table's column of dates, if it has no usual name.
      additionalProperties: false
    Quotation:
      type: object
      properties:
        start:
          type: integer
          description: The offset of its first character, in code points from 0.
        end:
          type: integer
          description: The offset just after its last character, in code points.
        before:
          type: string
          description: The text just before.
        text:
          type: string
          description: "The words. A long stretch loses its middle to ` \u2026 `; the offsets cover all of it."
        after:
          type: string
          description: The text just after.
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
          description: The number of words that agree.
        in_text:
          $ref: '#/components/schemas/Quotation'
          description: The words in the questioned text.
        in_source:
          $ref: '#/components/schemas/Quotation'
          description: The words in the known text, which `title`, `metadata` and `sha256` name.
        title:
          type:
          - string
          - 'null'
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        sha256:
          type: string
          description: The SHA-256 of the text's UTF-8.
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
          description: The author's name.
        canon_words:
          type: integer
          description: The number of words in the candidate's texts.
        in_whole_canon:
          type: integer
          description: The number of rare phrases shared with all those texts. It grows with the canon.
        at_equal_size:
          type:
          - number
          - 'null'
          description: The mean number shared with a stretch of `sample_words`. Null for a shorter canon.
        ratio:
          type:
          - number
          - 'null'
          description: '`at_equal_size` over `by_chance`.'
        copied_words:
          type: integer
          description: The number of the text's words that lie in this candidate's passages.
        phrases:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The longest shared phrases.
        passages:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The longest copied passages.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        words:
          type: integer
          description: The number of words in the text.
        by_chance:
          type:
          - number
          - 'null'
          description: What each candidate would have at equal size if all were alike.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/CandidatePhrases'
          description: Those with most phrases at equal size come first.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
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
          description: The number of words in a phrase.
        passage_words:
          type: integer
          description: The fewest words in a copied passage.
        sample_words:
          type: integer
          description: The size at which canons are compared, in words.
        shared_phrases:
          type: array
          items:
            $ref: '#/components/schemas/TextPhrases'
          description: The findings, in the order of `texts`.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - passage_words
      - phrase_words
      - preparation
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
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/SharedPhrases'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
        case:
          description: Labels for the report. They change no answer. In a form, write them as JSON.
          anyOf:
          - $ref: '#/components/schemas/CaseLabels'
          - type: 'null'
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
          description: The word, in lower case.
        zeta:
          type: number
          description: '`share` less `others_share`.'
        share:
          type: number
          description: The share of the author's slices that hold the word.
        others_share:
          type: number
          description: The same for the other candidates.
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
          description: The word, in lower case.
        ratio:
          type: number
          description: '`rate` over `others_rate`.'
        low:
          type: number
          description: The lower end of a 95% interval.
        high:
          type: number
          description: The upper end of that interval.
        count:
          type: integer
          description: How often it occurs.
        rate:
          type: number
          description: The author's rate per 1,000 words.
        others_rate:
          type: number
          description: The same for the other candidates.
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
          description: The earlier word.
        second:
          type: string
          description: The later word.
        probability:
          type: number
          description: The chance of passing from the first to the second in the author's WAN.
        others_probability:
          type: number
          description: The same for the other candidates.
        ratio:
          type: number
          description: '`probability` over `others_probability`.'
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
          description: The author's name.
        words:
          type: integer
          description: The number of words in the author's texts.
        slices:
          type: integer
          description: The number of slices cut from them.
        favoured_by_zeta:
          type: array
          items:
            $ref: '#/components/schemas/ZetaWord'
          description: Words in more of the author's slices than of the others', strongest first.
        avoided_by_zeta:
          type: array
          items:
            $ref: '#/components/schemas/ZetaWord'
          description: Words in fewer of them.
        favoured_by_ratio:
          type: array
          items:
            $ref: '#/components/schemas/RatioWord'
          description: Words that the author uses at a higher rate than the others, strongest first.
        avoided_by_ratio:
          type: array
          items:
            $ref: '#/components/schemas/RatioWord'
          description: Words used at a lower rate.
        transitions:
          type: array
          items:
            $ref: '#/components/schemas/Transition'
          description: The pairs of function words whose WAN probabilities differ most.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
          description: What limits the answer.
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
          description: The number of words in each of Zeta's slices.
        contrasts:
          type: array
          items:
            $ref: '#/components/schemas/Contrast'
          description: Each candidate against the rest, who have equal say.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
        provenance:
          $ref: '#/components/schemas/Provenance'
          description: What is needed to repeat the result.
      required:
      - contrasts
      - preparation
      - provenance
      - slice_words
      additionalProperties: false
    ContrastsJob:
      type: object
      properties:
        id:
          type: string
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Contrasts'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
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
          description: This page's jobs.
        total:
          type: integer
          description: The number of items on all pages.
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
          description: The job's id.
        kind:
          type: string
          description: The path that started it, such as `attributions`; `texts` or `corpora` for a job that stores texts.
        status:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - canceled
          description: It has ended unless this is `queued` or `running`.
        progress:
          type: number
          description: The share done, from 0 to 1.
        attempts:
          type: integer
          description: How often a worker has taken it up.
        created_at:
          type: string
          description: When it was accepted, in RFC 3339.
        started_at:
          type:
          - string
          - 'null'
          description: When a worker took it up.
        finished_at:
          type:
          - string
          - 'null'
          description: When it ended.
        metadata:
          description: The JSON that was given with it, unchanged.
        error:
          anyOf:
          - $ref: '#/components/schemas/JobError'
          - type: 'null'
          description: Why it failed.
        webhook:
          anyOf:
          - $ref: '#/components/schemas/Webhook'
          - type: 'null'
          description: The delivery to `callback_url`, if one was given.
        erased:
          type: boolean
          description: Whether the result was erased with a text that it quoted.
        read:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/FileRead'
          description: What was read from each questioned file.
        result:
          anyOf:
          - $ref: '#/components/schemas/Attributions'
          - $ref: '#/components/schemas/Verifications'
          - $ref: '#/components/schemas/Screenings'
          - $ref: '#/components/schemas/Segmentation'
          - $ref: '#/components/schemas/Clustering'
          - $ref: '#/components/schemas/Evaluation'
          - $ref: '#/components/schemas/Comparison'
          - $ref: '#/components/schemas/StyleTests'
          - $ref: '#/components/schemas/Vocabularies'
          - $ref: '#/components/schemas/SharedPhrases'
          - $ref: '#/components/schemas/Contrasts'
          - $ref: '#/components/schemas/AddedTexts'
          - type: 'null'
          description: Set once it has succeeded. Its shape follows from `kind`, and is that given under the POST that started
            it.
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
          description: The text's title.
        metadata:
          description: The JSON that was given with it, unchanged.
        author:
          type:
          - string
          - 'null'
          description: Who is claimed to have written it, if anyone is.
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
          description: The file that it was read from.
        divisions:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: Acts, scenes or chapters, each with `title`, `start` and `end`.
        pages:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The file's pages, each with its number as `title`, and `start` and `end`.
        text:
          type: string
          description: The text itself.
      required:
      - author
      - divisions
      - metadata
      - pages
      - source
      - text
      - title
      additionalProperties: false
    KnownTextList:
      type: object
      properties:
        texts:
          type: array
          items:
            $ref: '#/components/schemas/TextUsed'
          description: The known texts that the job used.
        preparation:
          type: array
          items:
            $ref: '#/components/schemas/PreparedText'
          description: The texts of which something was set aside, or whose files gave a warning.
      required:
      - preparation
      - texts
      additionalProperties: false
    Status:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`; a fault is a problem document.
      required:
      - status
      additionalProperties: false
    WebhookSecret:
      type: object
      properties:
        secret:
          type: string
          description: The key that signs this workspace's webhooks, as Standard Webhooks specifies.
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
