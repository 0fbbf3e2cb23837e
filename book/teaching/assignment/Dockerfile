# The marker, for a system that cannot confine students' code by itself.
FROM python:3.11
COPY . /book
RUN pip install --no-cache-dir --editable "/book[grading]"
ENV CHANCEGAMES_CONTAINER=1 HOME=/tmp
ENTRYPOINT ["chancegames", "grade", "/class"]
